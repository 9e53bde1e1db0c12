import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildReport, compareRuns, createRun, fail, readRun } from "@patchproof/report";
import { makeRepo, runCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { gateComparison, gateRun } from "../src/gates.js";

const VERDICTS = {
  1: { passed: true, category: null, blame: null, reason: "Fine." },
  0: fail("test_failed", "agent", "No."),
  "!": fail("agent_run_failed", "environment", "It was not found."),
};

/** For each agent, a sign for each task: 1 passed, 0 failed, ! left out, - never made. Returns the run's folder. */
function store(agents: Record<string, string>, flags?) {
  const all = Object.values(agents).join("");
  const writer = createRun(tempDir(), {
    kind: "execution",
    startedAt: "2026-01-01T00:00:00.000Z",
    suite: "s.yaml",
    mode: "dry_run",
    planned: all.length,
    tasks: Array.from(Object.values(agents)[0], (_, i) => ({ id: `t${i}`, repo: "r", flags })),
    agents: Object.keys(agents).map((name) => ({ name, driver: "command" })),
  });
  const rest = { repo: "r", trial: 1, mode: "dry_run", changedFiles: [], flags: [] };
  for (const [agent, signs] of Object.entries(agents))
    for (const [i, sign] of signs.split("").entries())
      if (sign !== "-") writer.addResult({ taskId: `t${i}`, agent, ...rest, ...VERDICTS[sign] });
  if (!all.includes("-")) writer.end("completed");
  return writer.dir;
}

test.each([
  ["1111111111", "1111111110", 0.1, undefined],
  ["1111111111", "1111111000", 0.3, undefined],
  ["1111111111", "1111111100", 0.1, /20% below/],
  ["1111111111", "11111111!-", 0.1, /20% below/],
  ["11!!", "1011", 0.25, /50% below/],
  ["10", "01", 0, undefined],
  ["!!", "11", 0.5, /nothing could be compared/],
  ["00", "--", 0.5, /no attempt that counts/],
])("from %s to %s, with a drop of at most %d", async (a, b, maxDrop, failure) => {
  const { failures } = gateComparison(compareRuns(await readRun(store({ a, b }))), { maxDrop });
  expect(failures.at(0)).toEqual(failure && expect.stringMatching(failure));
});

test.each([
  ["11111", "10000", { failOnRegression: true }, [/only a total loss/]],
  ["111111", "111110", { failOnRegression: true }, []],
  ["1", "0", { maxDrop: 1 }, [/100%/]],
  ["1", "0", {}, []],
])("a gate that holds from %s to %s says whether it could have failed: %j", async (a, b, flags, warnings) => {
  expect(gateComparison(compareRuns(await readRun(store({ a, b }))), flags)).toEqual({
    failures: [],
    warnings: warnings.map((each) => expect.stringMatching(each)),
  });
});

test.each(["--", "!!", "1-", "1!"])("a run of %s fails both of its gates", async (a) => {
  const { summary } = buildReport(await readRun(store({ a })));
  expect(gateRun(summary, { minPassRate: 0.6, requireMajority: true }).failures).toEqual([
    expect.stringContaining("--min-pass-rate"),
    expect.stringContaining("--require-majority"),
  ]);
});

test.each([
  [{ a: "00000", b: "11111" }, "--fail-on-regression", 1, "it passed no task"],
  [{ a: "!!!!!", b: "11111" }, "--fail-on-regression", 1, "no attempt that counts in 5 of 5 tasks"],
  [{ a: "11111" }, "--fail-on-regression", 1, "is missing from the later run"],
  [{ a: "11110" }, "--max-drop 20% --agent a", 0, ""],
  [{ a: "11110", b: "11111" }, "--max-drop 10%", 1, "20% below"],
  [{ a: "11111" }, "--max-drop 10", 2, '--max-drop cannot be "10"'],
  [{ a: "11111" }, "--max-drop 10% --agent b", 2, 'no agent named "b"'],
])("compare holds %j against a run that passed all, with %s", async (later, flags, exitCode, message) => {
  expect(
    await runCli(["compare", store({ a: "11111", b: "11111" }), store(later), ...flags.split(" ")]),
  ).toMatchObject({
    exitCode,
    stderr: expect.stringContaining(message),
  });
});

test("a report or an export of nothing is refused", async () => {
  const [run, out] = [store({ a: "!" }, ["thin_prompt"]), join(tempDir(), "out")];
  expect([
    await runCli(["report", run, "--format", "junit", "--skip-flagged"]),
    await runCli(["export", run, "--out", out]),
    existsSync(out),
  ]).toMatchObject([
    { exitCode: 2, stdout: "", stderr: expect.stringContaining("is flagged") },
    { exitCode: 2, stdout: "", stderr: expect.stringContaining("holds no task") },
    false,
  ]);
});

test("mine does not succeed when it had to give up on one of its repositories", async () => {
  expect(await runCli(["mine", makeRepo({ a: "1" }).dir, "./nowhere", "--offline"])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/1 scanned.*nowhere.*stopped/s),
  });
});
