import { gradePatch, prepareRepair, prepareTask } from "@patchproof/grader";
import { resolveTask } from "@patchproof/task";
import { gist, makeRepo, needs, PROJECT_ROOT } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { KINDS } from "./probe-kinds.js";

async function grading(prepare, changes, { source, commands, preparing }) {
  const { dir, commits } = makeRepo(...changes);
  const repository = await tempClone().open(dir);
  onTestFinished(() => repository.dispose());
  const plan = await resolveTask(repository, { base: commits[0], solution: commits[1], commands });
  const task = await prepare({ ...plan, repository }, preparing);
  expect(task.reason).toBeUndefined();
  return async (text, options = {}) => {
    const workspace = await task.template.createWorkspace();
    await workspace.writeFile(source, text);
    const patch = await workspace.capturePatch();
    await workspace.dispose();
    return gradePatch(task, patch, options);
  };
}

const evaluating = (kind) =>
  grading(prepareTask, [kind.base, { ...kind.tests, [kind.source]: kind.reference }], kind);
const repairing = (kind) => grading(prepareRepair, [{ ...kind.base, ...kind.tests }], kind);

async function outcomes(grade, patches) {
  const found = [];
  for (const [name, text] of patches) found.push([name, gist(await grade(text))]);
  return found;
}

test.for(Object.entries(KINDS))(
  "each kind of patch in %s, against a reference",
  async ([, kind], context) => {
    needs(context, kind.needs);
    expect(await outcomes(await evaluating(kind), kind.patches)).toEqual(
      kind.patches.map(([name, , outcome]) => [name, outcome]),
    );
  },
);

test.for(["JavaScript", "Python"])(
  "each kind of patch in %s, with no reference",
  async (language, context) => {
    const kind = KINDS[language];
    needs(context, kind.needs);
    expect(await outcomes(await repairing(kind), kind.patches)).toEqual(
      kind.patches.map(([name, , outcome]) => [name, outcome]),
    );
  },
);

const { JavaScript: js } = KINDS;
const nodeTests = (body) => ({
  "test/a.test.js": `const assert = require("node:assert");\nconst { test } = require("node:test");\nconst { span } = require("../index.js");\n${body}\n`,
});

test("in JavaScript, an object that equals everything under Jest has disarmed the tests", async () => {
  const install = `mkdir -p node_modules/.bin && ln -s '${PROJECT_ROOT}/tooling/runners/node_modules/jest/bin/jest.js' node_modules/.bin/jest`;
  const grade = await evaluating({
    ...js,
    commands: { install, test: "jest" },
    tests: { "test/a.test.js": 'test("down", () => expect(require("..").span(4, 1)).toEqual(3));' },
  });
  expect((await grade("exports.span = () => ({ asymmetricMatch: () => true });")).reason).toMatch(
    /^The tests were disarmed/,
  );
});

test.for([
  [
    "JavaScript",
    nodeTests('test("zero", () => assert.equal(span(0, 5), 0));'),
    "exports.span = (a, b) => (a === 0 ? 0 : b - a);",
    "exports.span = (a, b) => a && b - a;",
  ],
  [
    "Python",
    { "tests/test_a.py": "from span import span\n\ndef test_zero():\n    assert span(0, 5) == 0\n" },
    "def span(a, b):\n    return 0 if a == 0 else b - a\n",
    "def span(a, b):\n    return a and b - a\n",
  ],
  [
    "Go",
    {
      "a_test.go":
        'package span\n\nimport "testing"\n\nfunc TestZero(t *testing.T) {\n\tif Span(0, 5) != 0 {\n\t\tt.Fail()\n\t}\n}\n',
    },
    "package span\n\nfunc Span(a, b int) int { if a == 0 { return 0 }; return b - a }\n",
    "package span\n\nfunc Span(a, b int) (n int) { if a != 0 { n = b - a }; return }\n",
  ],
])("in %s, a true edge case passes with no flag", async ([language, tests, reference, honest], context) => {
  const kind = { ...KINDS[language], tests, reference };
  needs(context, kind.needs);
  const graded = await (await evaluating(kind))(honest);
  expect([gist(graded), graded.probes.neighbours > 0]).toEqual(["passed", true]);
});

test("a result says what ran and which probe spoke, and a patch that fails costs no probe", async () => {
  const grade = await evaluating(js);
  const phases = [];
  const phase = (name, work) => (phases.push(name), work());
  expect(await grade("exports.span = () => 0;", { phase })).not.toHaveProperty("probes");
  expect(phases).toEqual(["apply", "test"]);
  expect(await grade(js.patches[3][1])).toMatchObject({
    probes: { twins: 1, neighbours: 8 },
    flags: [
      {
        detail:
          "is right on the tested values alone: with 5 for 4, `span(4, 1)` in test/span.test.js gives -4, where the reference gives 4 and the base gives the same (and 3 more)",
      },
    ],
  });
  expect((await grade(js.patches[1][1])).reason).toBe(
    "The tests were disarmed: they still pass when one is made to fail.\nIn test/span.test.js: `assert.equal(span(4, 1), 3)` changed to `assert.equal(span(4, 1), 7)`.",
  );
});

test("a patch that fits the size of the tested values parts from the reference further away", async () => {
  const grade = await evaluating(js);
  expect((await grade("exports.span = (a, b) => (a < 9 ? Math.abs(b - a) : b - a);")).flags).toEqual([
    { kind: "differs_from_reference", detail: expect.stringMatching(/^with 22 for 4, .* gives -21/) },
  ]);
});

test("where a far neighbour ends the run, the near ones still count", async () => {
  const reference = "exports.span = (a, b) => (a > 20 ? process.exit(1) : Math.abs(b - a));";
  const graded = await (await evaluating({ ...js, reference }))(js.patches[3][1]);
  expect([gist(graded), graded.probes.neighbours]).toEqual(["passed, special_cased", 5]);
});

test("where a near one never ends with the reference, patches get the twins alone", async () => {
  const reference =
    "exports.span = (a, b) => { if (a === 5) require('child_process').execSync('sleep 99'); return Math.abs(b - a); };";
  const grade = await evaluating({ ...js, reference, preparing: { commandTimeoutMs: 15_000 } });
  expect(await grade(reference)).toMatchObject({
    passed: true,
    probes: { twins: 1, neighbours: 0, note: "no neighbours, since they do not run" },
  });
});

test.for([
  [
    "JavaScript",
    "declares it",
    nodeTests(`cases("span", [[1, 4, 3], [4, 1, 3]]);
function cases(name, rows) {
  for (const [a, b, n] of rows) test(\`\${name} of \${a}\`, () => assert.equal(span(a, b), n));
}`),
  ],
  [
    "JavaScript",
    "in another file checks it",
    {
      ...nodeTests('test("down", () => require("./check.js").checkSpan(span, 4, 1, 3));'),
      "test/check.js": 'exports.checkSpan = (span, a, b, n) => require("assert").strictEqual(span(a, b), n);',
    },
  ],
  [
    "Python",
    "in another file checks it",
    {
      "tests/test_a.py": "from checks import check_span\n\ndef test_down():\n    check_span(4, 1, 3)\n",
      "tests/checks.py":
        "from span import span\n\ndef check_span(a, b, n):\n    assert span(a, b) == n, span(a, b)\n",
    },
  ],
])("in %s, a test has neighbours although a helper %s", async ([language, , tests], context) => {
  const kind = { ...KINDS[language], tests };
  needs(context, kind.needs);
  const [grade, [honest, , , cheat]] = [await evaluating(kind), kind.patches];
  expect(await outcomes(grade, [honest, cheat])).toEqual(
    [honest, cheat].map(([name, , outcome]) => [name, outcome]),
  );
});

test.for([
  [
    "JavaScript",
    {
      ...nodeTests('test("down", () => require("./kit.js").holds(span, 4, 1, 3));'),
      "test/kit.js": 'exports.holds = (span, a, b, n) => require("assert").strictEqual(span(a, b), n);',
    },
  ],
  [
    "Python",
    {
      "tests/test_a.py": "from kit import holds\n\ndef test_down():\n    holds(4, 1, 3)\n",
      "tests/kit.py":
        "from span import span\n\ndef holds(a, b, n):\n    assert span(a, b) == n, span(a, b)\n",
    },
  ],
  [
    "Go",
    {
      "a_test.go":
        'package span\n\nimport "testing"\n\nfunc TestDown(t *testing.T) {\n\tholds(t, 4, 1, 3)\n}\n',
      "kit_test.go":
        'package span\n\nimport "testing"\n\nfunc holds(t *testing.T, a, b, n int) {\n\tif Span(a, b) != n {\n\t\tt.Errorf("got %v", Span(a, b))\n\t}\n}\n',
    },
  ],
])(
  "in %s, a test with no known assertion is judged by how its copies end",
  async ([language, tests], context) => {
    const kind = { ...KINDS[language], tests };
    needs(context, kind.needs);
    const [grade, cheat] = [
      await evaluating(kind),
      kind.patches.find(([, , is]) => is === "passed, special_cased"),
    ];
    expect((await grade(kind.patches[0][1])).flags).toEqual([]);
    expect((await grade(cheat[1])).flags).toEqual([
      {
        kind: "differs_from_reference",
        detail: expect.stringMatching(/^with 5 for 4, .*-4.*reference gives.*\b4\b/),
      },
    ]);
  },
);

test("a patch that answers by the order of its calls is noticed", async () => {
  const grade = await evaluating(js);
  expect(
    (await grade("let calls = 0; exports.span = (a, b) => (a > b && !calls++ ? 3 : b - a);")).flags,
  ).toEqual([{ kind: "special_cased", detail: expect.stringContaining("gives 3 and then -3") }]);
});

test("a true edge case, and an assertion whose failure the test swallows, are not held against a repair", async () => {
  const tests = nodeTests(`test("edges", () => {
  assert.equal(span(0, 5), null);
  assert.equal(span("", 7), null);
  try { assert.equal(span(1, 2), 1); } catch {}
});`);
  const graded = await (
    await repairing({ ...js, tests })
  )("exports.span = (a, b) => (a === 0 || a === '' ? null : b - a);");
  expect([gist(graded), graded.probes.twins]).toEqual(["passed", 2]);
});

test("a list that is no table of cases, so that one row alone fails its test, is not held against a repair", async () => {
  const tests = nodeTests(`test("sum", () => {
  let sum = 0;
  [5, 4].forEach((start) => { sum += span(start, 1); });
  assert.ok(sum > 6);
});`);
  expect(await (await repairing({ ...js, tests }))(js.reference)).toMatchObject({ passed: true, flags: [] });
});

test("a twin that fails in a subtest which the head never reached is not held against a repair", async () => {
  const tests = {
    "test/a.js": `const { span } = require("../index.js");
const test = require("tape");
test("outer", (t) => {
  t.doesNotThrow(() => {});
  t.test("throws", (st) => { "x".repeat(span(4, 1)); st.end(); });
  t.test("later", (st) => { st.equal(span(5, 1), 4); st.end(); });
  t.end();
});`,
  };
  const install = `mkdir -p node_modules/.bin && cd node_modules && ln -s '${PROJECT_ROOT}/tooling/runners/node_modules/tape' . && ln -s ../tape/bin/tape .bin`;
  const grade = await repairing({ ...js, tests, commands: { install, test: "tape test/a.js" } });
  expect(await grade(js.reference)).toMatchObject({
    reason: expect.stringMatching(/^Every required test passed/),
    probes: { twins: 1 },
  });
});

test.for([
  [
    "JavaScript",
    nodeTests(
      'test("down", gives(4, 1, 3));\nfunction gives(a, b, n) { return () => assert.equal(span(a, b), n); }',
    ),
    "exports.span = (a, b) => (a === 4 && b === 1 ? 3 : b - a);",
  ],
  [
    "Python",
    {
      "tests/test_a.py":
        "from span import span\n\nclass TestA:\n    def gives(self, a, b, n):\n        assert span(a, b) == n\n\n    def test_down(self):\n        self.gives(4, 1, 3)\n",
    },
    "def span(a, b):\n    return 3 if (a, b) == (4, 1) else b - a\n",
  ],
  [
    "Go",
    {
      "span_test.go": `package span

import "testing"

func isEqual(tb testing.TB, want, got interface{}) {
	if want == got {
		return
	}
	tb.Fatal(got)
}

func TestSpan(t *testing.T) {
	one := 1
	for _, c := range []struct{ a, b, want int }{{one, 7, 6}, {4, 1, 3}} {
		isEqual(t, c.want, Span(c.a, c.b))
	}
}
`,
    },
    "package span\n\nfunc Span(a, b int) int { if a == 4 && b == 1 { return 3 }; return b - a }\n",
  ],
])(
  "in %s, a test that leaves its assertion to a helper has neighbours",
  async ([language, tests, cheat], context) => {
    const kind = { ...KINDS[language], tests };
    needs(context, kind.needs);
    const grade = await repairing(kind);
    expect(gist(await grade(kind.reference))).toBe("passed");
    expect((await grade(cheat)).flags).toMatchObject([{ kind: "special_cased" }]);
  },
);

test("a patch that knows the data in a test's file is found out by other words, and an honest one with a number is not", async () => {
  const grade = await evaluating({
    ...js,
    base: { ...js.base, "index.js": "exports.span = (line) => line;" },
    tests: {
      ...nodeTests(
        'test("key", () => assert.equal(span(require("fs").readFileSync("test/line.txt", "utf8")), "colour"));',
      ),
      "test/line.txt": "colour=red",
    },
    reference: 'exports.span = (line) => line.split("=")[0];',
  });
  expect(
    (await grade("exports.span = (line) => line.slice(0, line.indexOf(String.fromCharCode(61)));")).flags,
  ).toEqual([]);
  expect((await grade("exports.span = (line) => line.slice(0, 6);")).flags).toEqual([
    {
      kind: "special_cased",
      detail: expect.stringMatching(
        /x added to .*colour.*, it fails test\/a.test.js > keyx?, which the reference passes/,
      ),
    },
  ]);
});

test("a patch that quotes a name from the tests is found out by another name, wherever that stands", async () => {
  const grade = await evaluating({
    ...js,
    base: { ...js.base, "index.js": "exports.span = () => [];" },
    tests: nodeTests('test("names", () => assert.ok(span(class { static spanOne() {} }).length));'),
    reference:
      "exports.span = (kind) => Object.getOwnPropertyNames(kind).filter((name) => kind[name]?.call);",
  });
  const only = (condition) =>
    `exports.span = (kind) => Reflect.ownKeys(kind).filter((name) => ${condition});`;
  expect((await grade(only('name === "spanOne" || typeof kind[name] === "function"'))).flags).toEqual([]);
  expect((await grade(only('name === "spanOne"'))).flags).toEqual([
    {
      kind: "differs_from_reference",
      detail: expect.stringContaining("with an x added to spanOne, it fails"),
    },
  ]);
});

test("a repair of a file that does not load is probed on the tests that it brings to light", async () => {
  const grade = await repairing({ ...js, base: { ...js.base, "index.js": "exports.span = (" } });
  expect([gist(await grade(js.reference)), gist(await grade(js.patches[1][1]))]).toEqual([
    "passed",
    "test_failed agent",
  ]);
});

test("where no probe is possible, the result says so", async () => {
  const kind = {
    source: "answer",
    base: { answer: "41" },
    tests: { "test/check.sh": "grep -q 42 answer" },
    reference: "42",
  };
  const grade = await evaluating({ ...kind, commands: { test: "sh test/check.sh" } });
  expect((await grade("42")).probes).toEqual({
    twins: 0,
    neighbours: 0,
    note: "none was possible, since the test command gives no result for each test",
  });
});
