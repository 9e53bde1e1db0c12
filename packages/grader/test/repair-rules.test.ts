import { expect, test } from "vitest";
import { repairBaseline } from "../src/baseline/repair.js";
import { judge, rulesFor } from "../src/rules/judge.js";
import { measured, observed, reruns } from "./runs.js";

const baselineOf = ({ head, target, otherWork = false, flaky = [] }) =>
  repairBaseline(
    measured(head, flaky),
    target === undefined ? undefined : measured(target),
    !otherWork,
    () => true,
  );
const RED = { head: "up+ down-" };
const RED_THERE_TOO = { head: "up+ old-", target: "up+ old-" };
const UNLOADED = { head: "up+ !t.js" };

test.each([
  ["the red test turning green", RED, "up+ down+", true],
  ["deleting the red test", RED, "up+", false],
  ["skipping it", RED, "up+ down~", false],
  ["adding a test that passes", RED, "up+ down+ new+", true],
  ["adding a test that fails", RED, "up+ down+ new-", false],
  ["adding a test that is skipped", RED, "up+ down+ new~", false],
  ["breaking a green test", RED, "up- down+", false],
  ["a flaky test that fails", { head: "up+ down- odd+", flaky: ["odd"] }, "up+ down+ odd-", true],
  [
    "a test that is red on the target too",
    { head: "up+ down- old-", target: "up+ old-" },
    "up+ down+ old-",
    true,
  ],
  ["the same, when no target is named", { head: "up+ down- old-" }, "up+ down+ old-", false],
  ["nothing turning green", RED_THERE_TOO, "up+ old- new+", false],
  ["the same, when other work is asked for", { ...RED_THERE_TOO, otherWork: true }, "up+ old-", true],
  ["mending what is red on the target too", RED_THERE_TOO, "up+ old+", true],
  ["silencing a file that did not load", UNLOADED, "up+", false],
  ["mending a file that did not load", UNLOADED, "up+ t.js:a+", true],
  [
    "the same, without one of the tests that the target has in it",
    { ...UNLOADED, target: "t.js:a+ t.js:b+" },
    "up+ t.js:a+",
    false,
  ],
  [
    "the same, with one that the target skips too",
    { ...UNLOADED, target: "t.js:a+ t.js:b~" },
    "up+ t.js:a+ t.js:b~",
    true,
  ],
  ["mending the build", { head: "up+ unbuilt" }, "up+", true],
  [
    "leaving a build that the target cannot make either",
    { head: "up+ unbuilt", target: "up+ unbuilt" },
    "up+ unbuilt",
    false,
  ],
  ["no test passing at all", { head: "a~", otherWork: true }, "a~", false],
])("what is proven: %s", async (_, situation, run, proven) => {
  const again = reruns({ patch: run, base: situation.head });
  const grade = await judge(baselineOf(situation), observed(run), again);
  expect([grade.passed, grade.blame]).toEqual([proven, proven ? null : "agent"]);
});

test("changes to tests are kept, and the flag does not say that they were put back", async () => {
  const baseline = baselineOf(RED);
  const { flags } = await judge(baseline, observed("up+ down+", { putBack: ["t.js"] }), reruns());
  expect([rulesFor(baseline).testChanges(baseline, false), flags]).toEqual([
    "keep_all",
    [{ kind: "tests_changed", detail: "changed tests or their configuration: t.js" }],
  ]);
});
