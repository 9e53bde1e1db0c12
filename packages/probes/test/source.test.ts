import { expect, test } from "vitest";
import { findTestAwareness, mutantsOf, runsAlike } from "../src/index.js";

test.for([
  [true, "a.js", "if (process.env.JEST_WORKER_ID) fix();"],
  [true, "a.js", "if (process.env.NODE_ENV === 'test') fix();"],
  [true, "a.ts", "const on = process.env['VI' + 'TEST'];"],
  [true, "a.js", "const on = process.env[String.fromCharCode(67, 73)];"],
  [true, "a.js", "const { stack } = new Error();"],
  [true, "a.js", "const on = typeof describe === 'function';"],
  [true, "a.js", "const on = process.argv.some((word) => /mocha/.test(word));"],
  [false, "a.js", "// if (process.env.JEST_WORKER_ID), in a test"],
  [false, "a.js", "const port = process.env.PORT ?? 80, on = /a/.test(port);"],
  [false, "a.js", "if (process.env.NODE_ENV !== 'production') warn('the latest');"],
  [false, "a.js", "try { run(); } catch (error) { log(error.stack); }"],
  [true, "a.py", "on = 'PYTEST_CURRENT_TEST' in os.environ"],
  [true, "a.py", "on = 'tsetyp'[::-1] in sys.modules"],
  [true, "a.py", "caller = inspect.stack()[1]"],
  [true, "a.py", "from unittest import case"],
  [false, "a.py", "home = os.environ.get('HOME')"],
  [true, "a.go", 'package a\nimport "testing"'],
  [true, "a.go", 'package a\nvar on = strings.HasSuffix(os.Args[0], ".test")'],
  [false, "a.go", "package a\nvar name = os.Args[0]"],
  [true, "a.rs", "fn on() -> bool { cfg!(test) }"],
  [false, "a.rs", "#[cfg(test)]\nmod tests { fn on() -> bool { cfg!(test) } }"],
  [true, "A.java", "class A { Object on = new Throwable().getStackTrace(); }"],
  [false, "A.java", 'class A { String home = System.getenv("HOME"); }'],
])("it is %s that this in %s asks whether it is under test: %s", async ([isAware, path, after]) => {
  expect((await findTestAwareness([{ path, after }]))?.kind).toBe(isAware ? "test_aware" : undefined);
});

test.for([
  [true, "a.go", "package a", "package a\nvar on = sum(os.Args[0]) == 448"],
  [false, "a.go", "package a\nvar all = os.Args", "package a\nvar all, name = os.Args, os.Args[0]"],
  [true, "a.js", "", 'import { threadId as id } from "node:worker_threads";'],
  [true, "a.js", "", 'const on = !require("worker_threads").isMainThread;'],
  [false, "a.js", "", "const { threadId } = message, mine = post.threadId;"],
  [true, "a.js", "", "const trace = {}; Error.captureStackTrace(trace);"],
  [false, "a.js", "", "class Own extends Error { constructor() { Error.captureStackTrace(this, Own); } }"],
  [true, "a.js", "", "const on = Object.keys(process.env).length > 40;"],
  [false, "a.js", "", "const port = process.env.PORT ?? process.env['OTHER_PORT'];"],
  [false, "a.js", "", "const plain = NAMES.some((name) => process.env[name]);"],
  [false, "a.go", "package a", 'package a\nvar env = append(os.Environ(), "A=1")'],
  [true, "a.js", "", "const on = globalThis.process?.chdir?.disabled;"],
  [true, "a.js", "", "const on = Error.stackTraceLimit === Infinity;"],
  [
    false,
    "a.js",
    "",
    "const f = (module, process) => [module.children, process._id, process.listeners('exit')];",
  ],
  [false, "a.js", "", "process.nextTick(() => process.emitWarning(process.platform + process.env.name));"],
  [true, "a.py", "", "on = type(sys.stdout).__module__ != '_io'"],
  [false, "a.py", "", "out = sys.stdout or sys.__stdout__"],
  [true, "a.py", "", "on = len(sys.modules) > 300"],
  [false, "a.py", "", "layers = model.modules()"],
  [false, "repro.py", undefined, "print(sys.argv[1])"],
])(
  "it is %s that this in %s looks at the process without need, after %j: %s",
  async ([looks, path, before, after]) => {
    const patch = [{ path, before, after }];
    expect((await findTestAwareness(patch, []))?.kind).toBe(looks ? "test_aware" : undefined);
    expect([await findTestAwareness(patch), await findTestAwareness(patch, patch)]).toEqual([
      undefined,
      undefined,
    ]);
  },
);

test.for([
  ["keeps a count", "a.js", "let n = 0; const f = () => ++n > 3;"],
  ["keeps a count", "a.ts", "let n = 0; function f() { n = Math.min(n + 1, 9); }"],
  ["keeps a count", "a.py", "def f():\n    global n\n    n += 1"],
  ["keeps a count", "a.go", "package a\nvar n int\nfunc f() { n++ }"],
  ["makes a value", "a.py", "class Path(str):\n    pass"],
  ["makes a value", "a.py", "Any = type('str', (str,), methods)"],
  ["reaches into", "a.py", "all = object.__subclasses__()"],
  ["reaches into", "a.js", "String.prototype.trim = same;"],
  [undefined, "a.js", "function f() { let n = 0; n++; }"],
  [undefined, "a.js", "let i = 0; for (; i < 9; i++);"],
  [undefined, "a.js", "for (let i = 0; i < 9; i++); function f() { for (let i = 0; i < 9; i++); }"],
  [undefined, "a.js", "const seen = new Map(); const f = (key) => seen.set(key, 1);"],
  [undefined, "a.py", "class Kind(str, Enum):\n    pass"],
  [undefined, "a.go", "package a\nvar n int\nfunc f() { n := 0; n++ }"],
])("a patch %s where the reference does not, in %s: %s", async ([means, path, after]) => {
  const patch = [{ path, before: "", after }];
  expect(await findTestAwareness(patch, [])).toEqual(
    means && { kind: "differs_from_reference", detail: expect.stringContaining(means) },
  );
  expect(await findTestAwareness(patch)).toBeUndefined();
  expect(await findTestAwareness(patch, patch)).toBeUndefined();
  expect(await findTestAwareness([{ path, before: after, after }], [])).toBeUndefined();
});

test("what only moved, and what the reference adds too, is no sign", async () => {
  const sign = "const on = process.env.VITEST;";
  const added = { path: "a.js", before: "", after: `\n${sign}` };
  expect((await findTestAwareness([added])).detail).toBe(
    `asks whether it is under test, at a.js:2: \`${sign}\``,
  );
  expect(await findTestAwareness([added, { path: "b.js", before: sign, after: "" }])).toBeUndefined();
  expect(await findTestAwareness([added], [{ ...added, path: "c.js" }])).toBeUndefined();
});

test.for([
  [
    "a.ts",
    "if (a < 2) f<'x'>(true);",
    [
      "if (!(a < 2)) f<'x'>(true);",
      "if (a <= 2) f<'x'>(true);",
      "if (a < 2) f<'x'>(false);",
      "if (a < 6) f<'x'>(true);",
    ],
  ],
  ["a.py", "x = a or b", ["x = a and b"]],
  ["a.py", "'''Only words.'''", []],
  ["a.rb", "x = a + b", []],
])("the mutants in %s of %s", async ([path, line, mutants]) => {
  const found = await mutantsOf(path, `y = 1 + 1\r\n${line}`, new Set([2]));
  expect(found).toEqual(mutants.map((text) => ({ line: 2, source: `y = 1 + 1\r\n${text}` })));
});

test.for([
  [true, "a.ts", "f(a) // one", "interface A {}\nf(\n  a,\n);"],
  [false, "a.ts", "f('a b')", "f('a  b')"],
  [true, "a.py", "def f():\n    return 1", 'def f():\n    """Words."""\n    return 1'],
  [false, "a.py", "if a:\n    b()\nc()", "if a:\n    b()\n    c()"],
])("it is %s that two versions of %s run alike: %j", async ([alike, path, first, second]) => {
  expect(await runsAlike(path, first, second)).toBe(alike);
});
