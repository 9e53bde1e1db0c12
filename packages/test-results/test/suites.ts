// Generated test suites, and their source for each runner. A test fails when its number is in the variable BROKEN.
import fc from "fast-check";

const NAMES = [
  "same",
  "same",
  "same",
  "same #2",
  "a > b",
  "x # SKIP y",
  "x # TODO",
  "two\nlines",
  "open {",
  "é\\",
  "TypeError: x",
];
const PRINTS = [
  ...[
    "",
    "",
    "no newline",
    "ok 1 - same\n",
    "not ok 2\n1..1\n",
    "# same\n",
    "Bail out!\n",
    '{"type":"end"}\n',
  ],
  ...[
    "--- PASS: TestG0_0 (0.00s)\n",
    "--- FAIL: TestG1_0 (0.00s)\n",
    "=== RUN   TestNone\n",
    "PASS\n",
    "FAIL\n",
  ],
  ...[
    "test g0_::t0 ... ok\n",
    "test none ... ",
    "ignored\n",
    "FAILED\n",
    "\nfailures:\n",
    "\nrunning 1 test\n",
  ],
  "test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured\n",
];

const leaf = fc.record({
  name: fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...NAMES) }, fc.string({ maxLength: 6 })),
  print: fc.constantFrom(...PRINTS),
  kind: fc.constantFrom("pass", "pass", "pass", "retried", "skip", "todo", "red"),
  nested: fc.boolean(),
});

/** Groups of tests. Each name holds its group's tag, so one run can break a test in every group. */
export const suites = fc
  .array(fc.array(leaf, { minLength: 2, maxLength: 2 }), { minLength: 32, maxLength: 32 })
  .map((groups) =>
    groups.map((tests, g) => ({
      tag: `g${g}_`,
      tests: tests.map((test, i) => ({ ...test, name: `g${g}_${test.name}`, i, n: g * 2 + i })),
    })),
  );

const q = JSON.stringify;
const each = (items, write) => items.map(write).join("\n");

const JS_HEAD = `const tries = {};
const value = (n, kind) => ({ one: 1, two: 2, three: 3, four: 4, deep: { text:
  kind === "red" || process.env.BROKEN.split(",").includes(String(n)) || (kind === "again" && (tries[n] = (tries[n] ?? 0) + 1) < 2) ? "wrong" + "Value" : "right" } });
const right = value(-1);`;

/** Two files. `write` gives the source of a test from its call for the value, and `nest` puts it inside another. */
function javascript(
  head,
  write,
  nest,
  { retries = false, print = (text) => `process.stdout.write(${q(text)});` } = {},
) {
  const source = (test) => {
    const kind = test.kind === "retried" && retries ? "again" : test.kind;
    const text = write({
      ...test,
      name: q(test.name),
      say: print(test.print),
      got: `value(${test.n}, "${kind}")`,
    });
    return test.nested ? nest(q(test.name), text) : text;
  };
  const file = (groups) =>
    `${head}\n${JS_HEAD}\n${each(
      groups.flatMap(({ tests }) => tests),
      source,
    )}`;
  return (groups) => ({
    "package.json": {},
    "test/a.test.js": file(groups.slice(0, 16)),
    "test/b.test.js": file(groups.slice(16)),
  });
}

const options = (kind) => (/skip|todo/.test(kind) ? `{ ${kind}: true }` : "{}");
const inDescribe = (name, text) => `describe(${name}, () => { ${text} });`;
const likeJest = ({ name, kind, say, got }) =>
  kind === "todo"
    ? `it.todo(${name});`
    : `it${kind === "skip" ? ".skip" : ""}(${name}, () => { ${say} expect(${got}).toEqual(right); });`;
const likeTap =
  (same) =>
  ({ name, kind, say, got }) =>
    `test(${name}, ${options(kind)}, async (t) => { ${say} t.${same}(${got}, right, "fits # TODO"); });`;
const inTest = (name, text) => `test(${name}, async (t) => { await t.${text} });`;

export const SOURCES = {
  vitest: javascript("", likeJest, inDescribe, { retries: true }),
  jest: javascript("jest.retryTimes(1);", likeJest, inDescribe, { retries: true }),
  bun: javascript('import { describe, expect, it } from "bun:test";', likeJest, inDescribe),
  mocha: javascript(
    'const assert = require("node:assert");',
    ({ name, kind, say, got }) =>
      kind === "todo"
        ? `it(${name});`
        : `it${kind === "skip" ? ".skip" : ""}(${name}, () => { ${say} assert.deepEqual(${got}, right, "fits"); });`,
    inDescribe,
    { retries: true },
  ),
  "node:test": javascript(
    'const assert = require("node:assert"); const test = require("node:test");',
    ({ name, kind, say, got }) =>
      `test(${name}, ${options(kind)}, () => { ${say} assert.deepEqual(${got}, right, "fits"); });`,
    inTest,
  ),
  // AVA has no nesting, and refuses namesakes within a file.
  ava: javascript(
    'const test = require("ava");',
    ({ name, kind, say, got, n }) =>
      kind === "todo"
        ? `test.todo("${n}" + ${name});`
        : `test${kind === "skip" ? ".skip" : ""}("${n}" + ${name}, (t) => { ${say} t.log("ok 1 - x"); t.deepEqual(${got}, right); });`,
    (_, text) => text,
  ),
  tape: javascript(
    'const test = require("tape");',
    likeTap("deepEqual"),
    (name, text) => `test(${name}, (t) => { t.${text} t.end(); });`,
  ),
  // Its tests print into its own TAP, where it takes a line that looks like a result for one.
  "node-tap": javascript('const { test } = require("tap");', likeTap("same"), inTest, {
    print: (text) =>
      /^(ok|not ok|Bail)|[^\n]$/.test(text)
        ? `process.stderr.write(${q(text)});`
        : `process.stdout.write(${q(text)});`,
  }),

  /** A class for each group. A nested test is a subtest, beside one that passes and one that is skipped. */
  python: (groups) => ({
    "test_all.py": `import os, sys, unittest
def value(n, red): return "wrong" + "Value" if red or str(n) in os.environ["BROKEN"].split(",") else "right"
${each(
  groups,
  ({ tag, tests }) =>
    `class Test_${tag}(unittest.TestCase):\n${each(tests, ({ name, print, kind, nested, n }) => {
      const check = `self.assertEqual(value(${n}, ${/red|todo/.test(kind) ? "True" : "False"}), "right")`;
      const mark = { skip: '@unittest.skip("x")', todo: "@unittest.expectedFailure" }[kind] ?? "";
      const subtests = [
        `with self.subTest(${q(name)}): ${check}`,
        'with self.subTest(1): self.skipTest("x")',
        "with self.subTest(1): pass",
      ];
      const body = nested ? (n % 2 ? subtests : subtests.reverse()) : [check];
      return `    ${mark}\n    def test_${n}(self):\n        ${[q(name), `sys.stdout.write(${q(print)})`, ...body].join("\n        ")}`;
    })}`,
)}`,
  }),

  go: (groups) => ({
    "go.mod": "module m\ngo 1.18\n",
    "a_test.go": `package m
import ("fmt"; "os"; "strings"; "testing")
func check(t *testing.T, n int, kind string, text string) {
  if kind == "retried" { t.Parallel() }
  fmt.Print(text)
  if kind == "skip" || kind == "todo" { t.Skip() }
  if kind == "red" || strings.Contains(","+os.Getenv("BROKEN")+",", fmt.Sprint(",", n, ",")) { t.Error("wrong" + "Value") }
}
${each(groups, ({ tag, tests }) =>
  each(tests, ({ name, print, kind, nested, n, i }) => {
    const check = `check(t, ${n}, "${kind}", ${q(print)})`;
    const twins = `t.Run(${q(name)}, func(t *testing.T) { t.Skip() }); t.Run(${q(name)}, func(t *testing.T) { ${check} })`;
    return `func Test${tag.toUpperCase()}${i}(t *testing.T) { ${nested ? twins : check} }`;
  }),
)}`,
  }),

  // The harness holds back what println! prints, but not what is written to the stream itself.
  cargo: (groups) => ({
    "Cargo.toml": '[package]\nname = "m"\nversion = "1.0.0"\nedition = "2021"\n',
    "src/lib.rs": `pub fn check(n: &str, red: bool, text: &str) {
  print!("{text}");
  std::io::Write::write_all(&mut std::io::stdout(), text.as_bytes()).unwrap();
  std::io::Write::flush(&mut std::io::stdout()).unwrap();
  let broken = red || std::env::var("BROKEN").unwrap().split(',').any(|each| each == n);
  assert_eq!(if broken { "wrongValue" } else { "right" }, "right");
}
${each(
  groups,
  ({ tag, tests }) =>
    `mod ${tag} { ${each(tests, ({ print, kind, nested, n, i }) => {
      const test = `#[test] ${/skip|todo/.test(kind) ? "#[ignore]" : ""} fn t${i}() { crate::check("${n}", ${kind === "red"}, ${q(print)}) }`;
      return nested ? `mod m${i} { ${test} }` : test;
    })} }`,
)}`,
  }),
};
