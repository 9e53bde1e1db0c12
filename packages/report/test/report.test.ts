import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@patchproof/test-kit";
import { fail } from "@patchproof/verdict";
import { expect, test } from "vitest";
import { belowPassRate, buildReport, createRun, formatText, readRun } from "../src/index.js";
import { PASS, result, runOf, scored } from "./helpers.js";

const info = (planned) => runOf([result("a", PASS)], planned).info;
const report = (results, planned = results.length) => buildReport(runOf(results, planned));

test("only the agent's failures enter the rate, but the majority counts everything", () => {
  const built = report([
    result("d", fail("clone_setup", "environment", "Gone.", "Find it.")),
    result("c", fail("constructor", "agent", "Our own category.")),
    result("b", { ...PASS, evidence: "no_regression" }),
    result("a", PASS),
  ]);
  expect(built.summary).toMatchObject({
    passRate: 2 / 3,
    excluded: 1,
    majorityPassed: false,
    byCategory: { constructor: 1, clone_setup: 1 },
  });
  expect(formatText(built, { dir: "run" })).toMatchInlineSnapshot(`
    "PASS  a/x/1
          Fine.
    PASS  b/x/1
          Fine.
    FAIL  c/x/1  constructor (agent)
          Our own category.
    ERROR d/x/1  clone_setup (environment)
          Gone.
          hint: Find it.

    Agent  Rate  95% range  Passed  Weak  Left out
    x       67%     21-94%     2/3     1         1

    1  constructor  agent
    1  clone_setup  environment  the repository or a workspace could not be had

    2 of 4 attempts passed: no strict majority.
    x passed 67% of 3 tasks; the true rate is probably between 21% and 94%.

    Next:
      patchproof show run a/x/1
    "
  `);
});

test("cost and time are per attempt and per solved task, and what is unknown is not taken for nothing", () => {
  const spent = (usd) => ({ agentRun: { durationMs: 1000, cost: usd && { usd, estimated: false } } });
  const built = report([
    result("a", { ...PASS, ...spent(1) }),
    result("b", { ...fail("test_failed", "agent", ""), ...spent(3) }),
    result("c", { ...PASS, ...spent(undefined) }),
    result("d", { ...fail("agent_run_failed", "provider", ""), ...spent(10) }),
    result("a", { ...PASS, ...spent(undefined), agent: "y", repo: "other" }),
  ]);
  expect(built.summary.byAgent).toMatchObject({
    x: {
      cost: { total: 14, perAttempt: 2, perSolved: 4, unknown: 1 },
      time: { perAttempt: 1000, perSolved: 1500 },
    },
    y: { cost: { total: null, perAttempt: null, perSolved: null, unknown: 1 } },
  });
  expect(Object.keys(built.summary.byRepo.other.byAgent)).toEqual(["y"]);
  expect(formatText(built)).toMatch(
    /^x +\$2.00\* +\$4.00\* .*\ny +unknown +unknown .*\n\* leaves out 1 of x.*\nx also spent \$10.00 on attempts that are left out/m,
  );
});

test("the gate holds each agent to the share, with attempts that are left out or missing as not passed", () => {
  const { results } = scored({ a: "1 1 1 !", b: "1 1 1 1" });
  expect(belowPassRate(report(results).summary, 0.75)).toEqual([]);
  expect(belowPassRate(report(results).summary, 0.8)).toEqual([{ agent: "a", rate: 0.75 }]);
  expect(belowPassRate(report(results, 16).summary, 0.8).map(({ rate }) => rate)).toEqual([0.375, 0.5]);
  const early = buildReport({ ...runOf(results, 9), results: results.filter(({ agent }) => agent === "b") });
  expect(belowPassRate(early.summary, 0.5)).toEqual([{ agent: "a", rate: 0 }]);
});

test("attempts that never ran count against the majority, and no attempts give no rate", () => {
  const two = [result("a", PASS), result("b", PASS)];
  expect([3, 4].map((planned) => report(two, planned).summary.majorityPassed)).toEqual([true, false]);
  expect(report([], 1).summary.passRate).toBeNull();
});

test("a run is read back whole, also when it was killed in mid-write", async () => {
  const dir = tempDir();
  const writer = createRun(dir, info(2));
  writer.addResult(result("a", PASS));
  appendFileSync(join(dir, "run.jsonl"), '{"formatVersion":1,"type":"res');
  expect(await readRun(dir)).toEqual({
    dropped: [],
    info: info(2),
    results: [result("a", PASS)],
    warnings: [expect.stringContaining("cut short")],
  });
  expect(() => createRun(dir, info(1))).toThrow(/not empty/);
  await expect(readRun(tempDir())).rejects.toMatchObject({ code: "NOT_A_RUN" });
});

test("no name leaves the run folder or meets another", () => {
  const writer = createRun(tempDir(), info(1));
  const names = ["..", "../../x", "/etc", "a/b", "a-b", "A-b", "é", "è", "x".repeat(300)];
  const folders = names.map((name) => writer.attemptFolder(name, name, 1));
  for (const folder of folders) expect(folder).toMatch(/^attempts(\/[a-z0-9+][\w+.-]{0,63}){2}\/1$/);
  expect(new Set(folders).size).toBe(names.length);
});

test("a record that names a folder outside the run is refused", async () => {
  const dir = tempDir();
  createRun(dir, info(1)).addResult(result("a", { ...PASS, folder: "attempts/../../other" }));
  await expect(readRun(dir)).rejects.toMatchObject({ code: "RECORD_DAMAGED" });
});
