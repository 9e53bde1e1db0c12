// What was paid for is kept and counted, and what was withheld stays so.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, runCli, startCli, tempDir, waitFor, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { RESUME, setUp } from "./run-helpers.js";

const DOLLAR = `echo '{"type":"usage","costUsd":1}'`;
const json = async (args, options) => JSON.parse((await runCli(args, options)).stdout);
/** A test run that, on an agent's patch, waits until the file `go` is there. */
const HELD = "[ ! -e mine ] || { touch CWD/grading; until [ -e CWD/go ]; do sleep 0.1; done; };";

async function interruptGrading(args, { cwd, options }) {
  const { child, result } = startCli(args, options);
  await waitFor(() => existsSync(join(cwd, "grading")));
  child.kill("SIGTERM");
  await result;
  writeFiles(cwd, { go: "" });
}

test("saved work counts towards the cost limit, and is graded although that is spent", async () => {
  const run = setUp(`touch mine; ${DOLLAR}`, { check: HELD });
  await interruptGrading(RESUME, run);
  const { summary } = await json([...RESUME, "--max-cost", "1", "--concurrency", "2"], run.options);
  expect([summary.ending, summary.passed, run.lines("starts")]).toEqual(["over_budget", 1, ["first"]]);
});

/** One task with no solution, whose patch fails while it has the file `broken`. */
function inRounds(script, check = "") {
  const run = setUp(script);
  const suite = run.suite("");
  const commands = { test: `${check.replaceAll("CWD", run.cwd)} [ ! -e broken ]` };
  const tasks = [{ ...suite.tasks[0], solution: undefined, commands }];
  writeFiles(run.cwd, { "s.json": { ...suite, tasks, maxRounds: 3 } });
  return run;
}

test("a round that was finished is not paid for again, and the next one follows it", async () => {
  const run = inRounds("[ -e mine ] || { touch mine broken; exit 0; }; rm broken", HELD);
  await interruptGrading(RESUME, run);
  const { results } = await json(RESUME, run.options);
  expect([results, run.lines("starts").length]).toMatchObject([
    [{ passed: true, agentRun: { rounds: 2 } }],
    2,
  ]);
});

test.each(["SIGINT", "SIGKILL"])("%s during a round loses none of those before it", async (signal) => {
  const meet = tempDir();
  const run = inRounds(
    `${DOLLAR}; [ -e mine ] || { touch mine broken; exit 0; }
    [ -e ${meet}/go ] || { touch half ${meet}/here; until [ -e ${meet}/go ]; do sleep 0.1; done; }; rm broken`,
  );
  const { child, result } = startCli(RESUME, run.options);
  await waitFor(() => existsSync(join(meet, "here")));
  child.kill(signal);
  await result;
  writeFiles(meet, { go: "" });
  const { results, summary, warnings } = await json(RESUME, run.options);
  expect([results, run.lines("starts").length]).toMatchObject([
    [{ passed: true, agentRun: { rounds: 2, cost: { usd: 2 } } }],
    3,
  ]);
  expect([summary.cost.total, warnings.at(-1)]).toEqual(
    signal === "SIGINT"
      ? [3, expect.stringContaining("includes $1.00")]
      : [2, expect.stringContaining("leaves out 1 start")],
  );
  expect(run.lines("run/attempts/t0/a/1/patch.diff").join()).not.toContain("half");
  if (signal === "SIGINT")
    expect(run.lines("run/attempts/t0/a/1/patch-interrupted-1.diff").join()).toContain("half");
});

test("work is recovered from its workspace when the run is killed before it is a patch", async () => {
  // Git waits on the pipe for a second, which is the moment to strike.
  const run = setUp(`${DOLLAR}; mkfifo .gitignore`);
  const args = [...RESUME, "--task", "t0"];
  const { child, result } = startCli(args, run.options);
  await waitFor(() => existsSync(join(run.cwd, "run/attempts/t0/a/1/work.json")));
  child.kill("SIGKILL");
  await result;
  expect(existsSync(join(run.cwd, "run/attempts/t0/a/1/patch.diff"))).toBe(false);
  const { results, summary } = await json(args, run.options);
  expect([results, summary.cost.total, run.lines("starts")]).toMatchObject([
    [{ passed: true, changedFiles: ["answer"] }],
    1,
    ["first"],
  ]);
  expect(readdirSync(run.options.env.TMPDIR)).toEqual([]);
});

test("changed settings drop no result that the budget could not replace, and what is dropped stays counted", async () => {
  const { cwd, lines, options } = setUp(DOLLAR, { settings: { maxCost: 2 } });
  await runCli(RESUME, options);
  const before = fingerprint(join(cwd, "run"));
  const changed = [...RESUME, "--max-turns", "30"];
  expect(await runCli(changed, options)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Raise --max-cost"),
  });
  expect(fingerprint(join(cwd, "run"))).toEqual(before);

  writeFiles(cwd, { "patchproof.yaml": "maxCost: 1" });
  expect((await json(["grade", "run", "--json", "--sandbox", "off"], options)).summary.passed).toBe(2);

  for (let again = 0; again < 2; again++) await runCli([...changed, "--max-cost", "3"], options);
  expect(lines("starts")).toHaveLength(3);
  expect((await json(["report", "run", "--format", "json"], options)).summary.byAgent.a.cost.total).toBe(3);
});

test("a run never holds two versions of one task", async () => {
  const { cwd, suite, options } = setUp();
  await runCli(RESUME, options);
  writeFiles(cwd, { "s.json": suite("changed") });
  expect(await runCli([...RESUME, "--agent", "noop"], options)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('The task "t1" has changed since a worked on it'),
  });
  expect((await json([...RESUME, "--agent", "a,noop"], options)).summary).toMatchObject({
    total: 4,
    passed: 2,
  });
});

test("a refused key is not tried by the attempts that wait for it", async () => {
  const refused = `echo '{"type":"provider_error","status":401}'; exit 1`;
  const { lines, options } = setUp(refused, {
    agent: { concurrency: 1 },
    settings: { trials: 2, concurrency: 4 },
  });
  expect([(await json(RESUME, options)).summary.byBlame, lines("starts").length]).toEqual([
    { provider: 4 },
    1,
  ]);
});

test("a patch with a credential stays withheld where that credential is no longer known", async () => {
  const key = "made-up-0123456789";
  const { cwd, options } = setUp("echo $MY_KEY >leak", {
    agent: { passEnv: ["MY_KEY"] },
    check: "! cat leak &&",
  });
  await runCli([...RESUME, "--task", "t0"], { ...options, env: { ...options.env, MY_KEY: key } });
  await runCli(["grade", "run", "--out", "again"], options);
  const [shown, exported] = [
    await runCli(["show", "again", "t0"], options),
    await runCli(["export", "again", "--out", "x"], options),
  ];
  expect([shown.stdout, exported.stderr]).toEqual([
    expect.stringMatching(/^FAIL.*holds a credential/s),
    expect.stringContaining("holds a credential"),
  ]);
  const holders = Object.keys(fingerprint(cwd)).filter((file) =>
    readFileSync(join(cwd, file), "utf8").includes(key),
  );
  expect([shown.stdout.includes(key), holders.sort()]).toEqual([
    false,
    ["again", "run"].map((run) => `${run}/attempts/t0/a/1/patch.diff`),
  ]);
});
