import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning, waitFor, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { fleet, HOLD } from "./queue-helpers.js";

test("an attempt whose worker is killed twice has one verdict, and the dead workers' agents end", async (context) => {
  const { worker, evaluate, started, starts, release, recorded, keys } = await fleet(context, HOLD);
  const run = evaluate();
  for (const n of [1, 2]) {
    const { child } = await worker(["--lease", "3s"]);
    await started(n);
    child.kill("SIGKILL");
    await waitFor(() => !isRunning(starts()[n - 1]));
  }
  release();
  await worker(["--name", "third", "--lease", "3s"]);
  await run.result;
  expect([recorded(), starts().length, keys()]).toMatchObject([
    [{ passed: true, worker: { name: "third" } }],
    3,
    [],
  ]);
});

test("Redis is killed while agents work, and they finish while it is away", async (context) => {
  const { worker, evaluate, redis, started, starts, release, recorded, keys } = await fleet(context, HOLD, {
    settings: { trials: 4 },
  });
  const { says } = await worker(["--concurrency", "2"]);
  const run = evaluate();
  await started(2);
  await redis.stop();
  await run.says("is away");
  release();
  await says("#1: passed");
  await redis.start();
  await run.result;
  expect([
    recorded()
      .map(({ trial, passed }) => passed && trial)
      .sort(),
    starts().length,
    keys(),
  ]).toEqual([[1, 2, 3, 4], 4, []]);
});

test("a coordinator that is killed and resumed takes up what its workers did meanwhile, even beyond its budget", async (context) => {
  const script = `${HOLD}; echo '{"type":"usage","costUsd":1}'`;
  const { worker, evaluate, started, starts, release, recorded, keys } = await fleet(context, script, {
    settings: { trials: 3 },
  });
  const first = await worker(["--concurrency", "2"]);
  const killed = evaluate();
  await started(2);
  killed.child.kill("SIGKILL");
  release();
  first.child.kill("SIGTERM");
  await first.result;
  expect((await evaluate(["--max-cost", "1"]).report()).summary).toMatchObject({
    passed: 2,
    ending: "over_budget",
  });
  await worker();
  await evaluate().result;
  expect([
    recorded()
      .map(({ trial, passed }) => passed && trial)
      .sort(),
    starts().length,
    keys(),
  ]).toEqual([[1, 2, 3], 3, []]);
});

test("SIGTERM lets a worker finish, and SIGINT makes it hand its attempt back", async (context) => {
  const { worker, evaluate, started, starts, release, recorded } = await fleet(context, HOLD, {
    settings: { trials: 3 },
  });
  const [draining, stopped] = await Promise.all(
    ["draining", "stopped"].map((name) => worker(["--name", name, "--lease", "1h"])),
  );
  const run = evaluate();
  await started(2);
  draining.child.kill("SIGTERM");
  stopped.child.kill("SIGINT");
  expect((await stopped.result).exitCode).toBe(130);
  await draining.says("taking no more");
  release();
  const { exitCode, temp } = await draining.result;
  expect([exitCode, readdirSync(temp)]).toEqual([0, []]);
  await worker(["--name", "last"]);
  await run.result;
  expect([
    recorded()
      .map(({ passed, worker: { name } }) => passed && name)
      .sort(),
    starts().length,
  ]).toEqual([["draining", "last", "last"], 4]);
});

test.for([
  ["Ctrl-C", 130],
  ["a pause", 3],
])(
  "%s ends the agents on all workers and keeps their patches; the run can be resumed",
  async ([how, code], context) => {
    const { worker, evaluate, started, starts, release, home, cwd, keys } = await fleet(context, HOLD, {
      settings: { trials: 3 },
    });
    await Promise.all([worker(), worker()]);
    const run = evaluate();
    await started(2);
    if (how === "Ctrl-C") run.child.kill("SIGINT");
    else writeFiles(home, { paused: "" });
    const { exitCode, stderr } = await run.result;
    expect([exitCode, starts().map(isRunning), keys(), stderr.includes("7c1f")]).toEqual([
      code,
      [false, false],
      [],
      false,
    ]);
    expect(readFileSync(join(cwd, "run/attempts/t/a/1/patch.diff"), "utf8")).toContain("+half");
    release();
    if (how === "a pause") writeFiles(home, { paused: null });
    expect((await evaluate().report()).summary).toMatchObject({ passed: 3, ending: "completed" });
  },
);

test("an attempt that is interrupted in round after round goes on from the last that it finished", async (context) => {
  // Each round adds a line. From the second on, it hangs the first time that it is tried.
  const script = `echo x >>rounds; n=$(wc -l <rounds); [ $n = 1 ] || [ -e $S/$n ] || { touch half $S/$n; ${HOLD}; }`;
  const { worker, evaluate, starts, shared } = await fleet(context, script, {
    settings: { maxRounds: 3 },
    task: { solution: undefined, commands: { test: "[ ! -e rounds ] || [ $(wc -l <rounds) = 3 ]" } },
  });
  await worker();
  for (const round of ["2", "3"]) {
    const run = evaluate();
    await waitFor(() => existsSync(join(shared, round)));
    run.child.kill("SIGINT");
    await run.result;
  }
  const [result] = (await evaluate().report()).results;
  expect([result, starts().length]).toMatchObject([{ passed: true, agentRun: { rounds: 3 } }, 5]);
  expect(JSON.stringify(result.changedFiles)).not.toContain("half");
});

test("gc clears a killed run once its workers are done, and keeps its results unless told to drop them", async (context) => {
  const { worker, evaluate, gc, redis, started, starts, release, recorded, keys } = await fleet(
    context,
    HOLD,
  );
  const first = await worker();
  const killed = evaluate();
  await started(1);
  expect(await gc("--drop-results")).toMatch(/^Kept the run \S+ It is going.\n$/);
  killed.child.kill("SIGKILL");
  await killed.result;
  expect(await gc("--drop-results")).toMatch(/^Kept the run \S+ A worker still has/);
  release();
  first.child.kill("SIGTERM");
  await first.result;
  expect(await gc()).toMatch(/^Removed \d+ keys .*\nKept 1 finished result .* for (29|30) more days.\n$/);
  const [result, ...others] = keys();
  expect([result, others]).toEqual([expect.stringContaining(":result:"), []]);

  redis.cli("copy", result, "patchproof:other:result:job-1");
  redis.cli("set", "not:ours:1", "1");
  await evaluate().result;
  expect([recorded(), starts().length]).toMatchObject([[{ passed: true }], 1]);
  expect([JSON.parse(await gc("--drop-results", "--json")), keys()]).toEqual([
    { leftovers: [{ what: "1 finished result of the run other", removed: true }], kept: [] },
    ["not:ours:1"],
  ]);
});
