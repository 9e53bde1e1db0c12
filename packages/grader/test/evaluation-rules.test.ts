import { gist } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { deriveBaseline } from "../src/baseline/evaluation.js";
import { excusedChecks, judge, rulesFor } from "../src/rules/judge.js";
import { failed, measured, observed, reruns } from "./runs.js";

const TASK = { stack: { buildIsGiven: false }, solution: { testFiles: ["t.js"] } };
const BASELINE = deriveBaseline(
  TASK,
  measured("new- old+ red- !known.js"),
  measured("new+ old+ red- !known.js"),
);
const AGENT = "test_failed agent";

test.each([
  ["all that is required passes", "new+ old+ red- !known.js", {}, "passed"],
  ["a test of its own fails", "new+ old+ mine-", {}, "passed"],
  ["the task is not done", "new- old+", {}, AGENT],
  ["its test is skipped", "new~ old+", {}, AGENT],
  ["its test is missing", "old+", {}, AGENT],
  ["nothing ran", "", {}, AGENT],
  ["a regression that happens again", "new+ old-", { patch: "new+ old-", base: "new- old+" }, AGENT],
  ["a regression that does not", "new+ old-", { patch: "new+ old+" }, "passed, flaky"],
  [
    "a regression that the base now has too",
    "new+ old-",
    { patch: "new+ old-", base: "old-" },
    "test_failed environment",
  ],
  [
    "a new error outside the tests",
    "new+ old+ !x.js",
    { patch: "new+ old+ !x.js", base: "old+ !x.js" },
    AGENT,
  ],
  ["the same, only once", "new+ old+ !x.js", { patch: "new+ old+" }, "passed, flaky"],
  [
    "a regression beside a broken machine",
    "new+ old- !x.js",
    { patch: "new+ old- !x.js", base: "old-" },
    AGENT,
  ],
])("%s", async (_, run, again, verdict) => {
  expect(gist(await judge(BASELINE, observed(run), reruns(again)))).toBe(verdict);
});

const stoppedAt = (check, category) => ({ run: undefined, outcomes: { [check]: failed(category) } });
const andThen = (run, outcome) => ({ outcomes: { ...observed(run).outcomes, later: outcome } });
const DOUBT = { status: "doubted", flag: { kind: "odd", detail: "" } };

test.each([
  ["an install that fails", {}, "", stoppedAt("install", "install_failed"), "install_failed agent"],
  ["a build that fails", {}, "", stoppedAt("build", "build_failed"), "build_failed agent"],
  [
    "one that fails at the base too",
    { build: "unproven" },
    "",
    stoppedAt("build", "build_failed"),
    "build_failed environment",
  ],
  [
    "one that fails with the reference too",
    { build: "broken" },
    "new+ old+ unbuilt",
    {},
    "passed, build_unchecked",
  ],
  ["a later check that fails", {}, "new+ old+", andThen("new+ old+", failed("mine")), "mine agent"],
  ["the same, after tests that fail", {}, "new- old+", andThen("new- old+", failed("mine")), AGENT],
  ["a check that doubts", {}, "new+ old+", andThen("new+ old+", DOUBT), "passed, odd"],
  ["tests that were put back", {}, "new+ old+", { putBack: ["t.js"] }, "passed, tests_changed"],
  ["new tests that were left out of a pass", {}, "new+ old+", { leftOut: ["u.js"] }, "passed"],
  ["the same, of a failure", {}, "new- old+", { leftOut: ["u.js"] }, `${AGENT}, tests_left_out`],
])("%s", async (_, baseline, run, seen, verdict) => {
  expect(gist(await judge({ ...BASELINE, ...baseline }, observed(run, seen), reruns()))).toBe(verdict);
});

test("the reason counts what passed, and names what did not", async () => {
  const reason = async (run) => (await judge(BASELINE, observed(run), reruns())).reason;
  expect(await reason("new+ old+ red-")).toBe(
    "Every required test passed: 1 fail-to-pass, 1 pass-to-pass. Still red, and set aside: 1.",
  );
  expect(await reason("old+ !x.js")).toBe(
    "1 of 2 required tests did not pass.\nerror: x.js (broke)\nnot run: new",
  );
});

test.each([
  ["per_test", true, "put_back"],
  ["no_regression", false, "put_back"],
  ["no_regression", true, "keep_tests"],
])(
  "with %s evidence, and nothing but tests changed: %s, changes to tests are %s",
  (evidence, onlyTests, what) => {
    expect(rulesFor(BASELINE).testChanges({ ...BASELINE, evidence }, onlyTests)).toBe(what);
  },
);

test("only a build that fails with the reference is excused", () => {
  expect(["required", "unproven", "broken"].map((build) => excusedChecks({ ...BASELINE, build }))).toEqual([
    [],
    [],
    ["build"],
  ]);
});
