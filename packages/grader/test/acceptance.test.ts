import { expect, test } from "vitest";
import { acceptanceBaseline } from "../src/baseline/acceptance.js";
import { judge } from "../src/rules/judge.js";

const STATUSES = { "+": "passed", "-": "failed", "~": "skipped" };
/** `+a` passed, `-a` failed, `~a` was skipped, and `!a` is an error outside any test. */
function runOf(text) {
  const words = text.split(" ").filter(Boolean);
  return {
    tests: words.filter(([sign]) => sign !== "!").map((word) => ({ id: word.slice(1), status: STATUSES[word[0]] })),
    errors: words.filter(([sign]) => sign === "!").map((word) => ({ id: word.slice(1), message: "" })),
  };
}
const HIDDEN = { bytes: Buffer.from("-func Renamed(t) {\n"), changes: [{ path: "new_test.go" }] };

test.each([
  ["a new test turns green", "+old -red", "+old -red -new", "+old -red +new", null],
  ["a new test stays red", "+old", "+old -new", "+old -new", "test_failed"],
  ["an old test breaks", "+old", "+old -new", "-old +new", "test_failed"],
  ["tests that did not compile all pass", "+old +Renamed -red", "!pkg", "+old -red +new ~later", null],
  ["one of those fails", "+old", "!pkg", "+old +new -other", "test_failed"],
  ["one that they kept from running is gone", "+old", "!pkg", "+new", "test_failed"],
  ["they load, and none runs", "+old", "!pkg", "+old", "test_failed"],
  ["they still do not load", "+old", "+old !file", "+old !file", "test_failed"],
  ["they pass with no fix", "+old -red", "+old -red +new", "", "invalid_task"],
  ["the runner does not find them", "+old", "+old", "", "invalid_task"],
])("hidden tests with no reference: %s", async (_, bare, base, patched, category) => {
  const baseline = acceptanceBaseline(HIDDEN, { run: runOf(base), flaky: [] }, { run: runOf(bare), flaky: [] });
  const run = runOf(patched);
  const again = { patch: async () => run, base: async () => runOf(bare) };
  const verdict = "reason" in baseline ? baseline : await judge(baseline, { putBack: [], leftOut: [], outcomes: {}, run }, again);
  expect(verdict.category).toBe(category);
});
