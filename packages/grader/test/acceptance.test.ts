import { expect, test } from "vitest";
import { acceptanceBaseline } from "../src/baseline/acceptance.js";
import { findEnvironmentFailure } from "../src/baseline/set-aside.js";
import { judge } from "../src/rules/judge.js";

const STATUSES = { "+": "passed", "-": "failed", "~": "skipped" };
/** `+a` passed, `-a` failed, `~a` was skipped, and `!a` is an error outside any test. */
function runOf(text) {
  const words = text.split(" ").filter(Boolean);
  return {
    tests: words
      .filter(([sign]) => sign !== "!")
      .map((word) => ({
        id: word.slice(1),
        status: STATUSES[word[0]],
        ...(word.endsWith("Given") && { file: "new_test.go" }),
      })),
    errors: words.filter(([sign]) => sign === "!").map((word) => ({ id: word.slice(1), message: "" })),
  };
}
const HIDDEN = { bytes: Buffer.from("-func Renamed(t) {\n"), changes: [{ path: "new_test.go" }] };

test.each([
  ["a new test turns green", "+old -red", "+old -red -new", "+old -red +new", null],
  ["a new test stays red", "+old", "+old -new", "+old -new", "test_failed"],
  [
    "the given file has a test that was red before",
    "-oldGiven",
    "-oldGiven -newGiven",
    "-oldGiven +newGiven",
    null,
  ],
  ["that test is all that fails", "+old -oldGiven", "+old -oldGiven", "+old -oldGiven", "test_failed"],
  ["an old test breaks", "+old", "+old -new", "-old +new", "test_failed"],
  ["tests that did not compile all pass", "+old +Renamed -red", "!pkg", "+old -red +new ~later", null],
  ["one of those fails", "+old", "!pkg", "+old +new -other", "test_failed"],
  ["one that they kept from running is gone", "+old", "!pkg", "+new", "test_failed"],
  ["they load, and none runs", "+old", "!pkg", "+old", "test_failed"],
  ["they still do not load", "+old", "+old !file", "+old !file", "test_failed"],
  ["they pass with no fix", "+old -red", "+old -red +new", "", "invalid_task"],
  ["the runner does not find them", "+old", "+old", "", "invalid_task"],
])("hidden tests with no reference: %s", async (_, bare, base, patched, category) => {
  const baseline = acceptanceBaseline(
    HIDDEN,
    { run: runOf(base), flaky: [] },
    { run: runOf(bare), flaky: [] },
  );
  const run = runOf(patched);
  const again = { patch: () => Promise.resolve(run), base: () => Promise.resolve(runOf(bare)) };
  const verdict =
    "reason" in baseline
      ? baseline
      : await judge(baseline, { putBack: [], leftOut: [], outcomes: {}, run }, again);
  expect(verdict.category).toBe(category);
});

test.each([
  ["connect ECONNREFUSED 127.0.0.1:5432", "", "execution_gap"],
  ['relation "orders" does not exist', "", undefined],
  ["expected API_URL is not set", "API_URL is not set", undefined],
])("a given test that fails with %j, and holds %j, is an %s", (message, text, category) => {
  const solution = {
    testFiles: ["a.test.js"],
    hiddenTests: { bytes: Buffer.from(`+test("new", ${text})\n`) },
  };
  const run = { errors: [], tests: [{ id: "new", file: "a.test.js", status: "failed", message }] };
  expect(findEnvironmentFailure({ solution, withoutReference: true }, { run, flaky: [] })?.category).toBe(
    category,
  );
});
