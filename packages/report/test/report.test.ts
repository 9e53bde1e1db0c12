import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import {
  buildReport,
  createRun,
  fail,
  formatText,
  readRun,
  type Result,
  type RunInfo,
} from "../src/index.js";

const info = (planned): RunInfo => ({
  ...{ kind: "execution", startedAt: "2026-01-01T00:00:00.000Z", suite: "s.yaml", mode: "dry_run", planned },
  tasks: ["a", "b", "c", "d"].map((id) => ({ id, repo: "r" })),
  agents: [{ name: "x", driver: "command" }],
});
const PASS = { passed: true, category: null, blame: null, reason: "Fine." };
const result = (taskId, verdict): Result => ({
  taskId,
  repo: "r",
  agent: "x",
  trial: 1,
  mode: "dry_run",
  changedFiles: [],
  flags: [],
  ...verdict,
});
const report = (results, planned = results.length) =>
  buildReport({ info: info(planned), results, warnings: [], ending: "completed" });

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
  expect(formatText(built)).toBe(`PASS  a  x
      Fine.
PASS  b  x
      Fine.
FAIL  c  x  constructor (agent)
      Our own category.
ERROR d  x  clone_setup (environment)
      Gone.
      hint: Find it.

x  2 of 3 passed (67%), 1 on weaker evidence, 1 left out as not the agent's fault

1  constructor
1  clone_setup  the repository or a workspace could not be had

2 of 4 attempts passed: no strict majority.
`);
});

test("attempts that never ran count against the majority, and no attempts give no rate", () => {
  const two = [result("a", PASS), result("b", PASS)];
  expect([3, 4].map((planned) => report(two, planned).summary.majorityPassed)).toEqual([true, false]);
  expect(report([], 1).summary.passRate).toBeNull();
});

test("text from outside cannot steer the terminal or forge a line", () => {
  const text = formatText(
    report([result("a", fail("other", "agent", "\u001b[2J\u001b]0;t\u0007x\ry\u009b\nPASS  forged"))]),
  );
  expect(text).not.toMatch(/[^\P{Cc}\n]|^PASS/mu);
});

test("a run is read back whole, also when it was killed in mid-write", async () => {
  const dir = tempDir();
  const writer = createRun(dir, info(2));
  writer.addResult(result("a", PASS));
  appendFileSync(join(dir, "run.jsonl"), '{"formatVersion":1,"type":"res');
  expect(await readRun(dir)).toEqual({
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
