import { expect, test } from "vitest";
import { parseGoEvents } from "../src/formats/go.js";
import { parseJestReport } from "../src/formats/jest.js";
import { parseReport } from "../src/formats/report.js";
import { withoutRetries } from "../src/formats/retries.js";
import { COVERAGE_FLOOR } from "../src/index.js";
import { recogniseRunner } from "../src/kit.js";
import { crossCheck } from "../src/results.js";
import { withoutFlags } from "../src/step.js";

const [PASS, FAIL] = ['<testcase name="t"/>', '<testcase name="t"><failure/></testcase>'];
const ctrf = (summary) => JSON.stringify({ results: { summary, tests: [{ name: "t", status: "passed" }] } });

test.each([
  [`<testsuite name="s" tests="2">${PASS}</testsuite>`, "2 in all, and 1"],
  [`<testsuite name="s" errors="1">${PASS}</testsuite>`, "1 failed, and 0"],
  [`<testsuite name="s">${FAIL}<error message="hook"/></testsuite>`, "hook"],
  [ctrf({ tests: 2 }), "2 in all, and 1"],
  [ctrf({ failed: 1 }), "1 failed, and 0"],
  ["# Subtest: s\n    1..2\n    ok 1\nok 1 - s\n1..1\n", "2 in its plan, and 1"],
  ["# Subtest: s\n    ok 1\nok 1 - s\n1..1\n", "ended before"],
])("a report that does not add up has an error: %s", (text, message) => {
  expect(parseReport(text).errors).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("jest's total is held against its tests", () => {
  expect(parseJestReport('{"numTotalTests":1,"testResults":[]}').errors).toHaveLength(1);
});

test.each([
  [
    '<testcase name="t"><failure message="differs">4 is not 3</failure><system-out>x</system-out></testcase>',
    "differs\n4 is not 3",
  ],
  [
    '{"results":{"tests":[{"name":"t","status":"failed","message":"differs","trace":"4 is not 3"}]}}',
    "differs\n4 is not 3",
  ],
  ["not ok 1 - t\n  ---\n  found: 4\n  wanted: 3\n  ...\n1..1\n", "t\nwanted: 3\nfound: 4"],
])("a failure keeps its values: %s", (text, message) => {
  expect(parseReport(text).tests).toMatchObject([{ message }]);
});

test.each([
  ["a pass at the last try", "s", FAIL + FAIL + PASS, false, "passed"],
  ["a failure at every try", "s", FAIL + FAIL, true, "failed"],
  [
    "a try that is listed as skipped",
    "s",
    `<testcase name="t"><skipped/></testcase>${PASS}`,
    false,
    "passed skipped",
  ],
  ["namesakes, since the command failed", "s", FAIL + PASS, true, "passed failed"],
  ["namesakes, of which the last fails", "s", PASS + FAIL, true, "passed failed"],
  ["pytest's tries, which are listed with no failure", "pytest", PASS + PASS + FAIL, true, "failed"],
])("a name that comes again in a JUnit file: %s", (_, suite, cases, commandFailed, expected) => {
  const { tests } = withoutRetries(
    parseReport(`<testsuite name="${suite}">${cases}</testsuite>`),
    commandFailed,
  );
  expect(tests.map(({ status }) => status).join(" ")).toBe(expected);
});

const events = (...list) => list.map((event) => JSON.stringify({ Package: "m", ...event })).join("\n");
const RED = { Action: "output", Test: "TestA", Output: "--- FAIL: TestA (0.00s)\n" };

test.each([
  [
    "a build that fails, since 1.24",
    [
      {
        Package: undefined,
        ImportPath: "m/dep",
        Action: "build-output",
        Output: "a.go:3:11: undefined: y\n",
      },
      { Package: undefined, ImportPath: "m/dep", Action: "build-fail" },
      { Action: "start" },
      { Action: "fail", FailedBuild: "m/dep" },
    ],
    "undefined: y",
  ],
  [
    "a panic, which hides the tests after it",
    [RED, { Action: "output", Output: "panic: x\n" }, { Action: "fail" }],
    "panic: x",
  ],
  [
    "a failure after the tests",
    [RED, { Action: "output", Output: "PASS\n" }, { Action: "output", Output: "leak\n" }, { Action: "fail" }],
    "leak",
  ],
])("a Go package has an error for %s", (_, list, message) => {
  expect(parseGoEvents(events(...list)).errors).toEqual([
    { id: "m", message: expect.stringContaining(message) },
  ]);
});

test.each([
  ["failed", [], 0, ["runner"]],
  ["failed", [], 1, []],
  ["passed", [COVERAGE_FLOOR], 1, [COVERAGE_FLOOR]],
  ["passed", [COVERAGE_FLOOR], 139, [COVERAGE_FLOOR, "runner"]],
])("a test that %s, with the errors %j and exit code %i", (status, errors, exitCode, expected) => {
  const report = { tests: [{ id: "t", status }], errors: errors.map((id) => ({ id })) };
  const result = { outcome: { kind: "exited", exitCode }, stdout: { text: "" }, stderr: { text: "" } };
  expect(crossCheck("runner", report, result).errors.map(({ id }) => id)).toEqual(expected);
});

test.each([
  ["--watch false a", "a"],
  ["--watch=false true", "true"],
  ["--watch 2 --bail 2 a", "2 a"],
  ["-R dot -Rdot -R=dot a", "a"],
  ["-bw -bx a", "-bx a"],
])("flags are dropped with their values: %s", (args, kept) => {
  expect(withoutFlags(args.split(" "), /^(--watch|--bail|-[bw])$/, /^-R$/).join(" ")).toBe(kept);
});

test.each([
  ["uv run --frozen pytest -xvs", "pytest"],
  ["uv -q run --extra test --python=3.12 -- python -Bm pytest", "pytest"],
  ["uv run --with pytest python a.py", undefined],
  ["uv run --directory sub pytest", undefined],
  ["poetry run python -mpytest", "pytest"],
  [".venv/bin/pytest", "pytest"],
  ["python -m coverage report", "coverage report"],
  ["cargo +nightly --locked test", "cargo test"],
  ["react-scripts test --env=jsdom", "jest"],
  ["react-scripts build", undefined],
  ["borp --coverage", "node:test wrapper"],
])("the runner of %s", (command, runner) => {
  expect(recogniseRunner(command.split(" "))).toBe(runner);
});
