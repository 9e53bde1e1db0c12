import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning, rangeRepo, runCli, startCli, tempDir, waitFor } from "@patchproof/test-kit";
import { expect, test } from "vitest";

/** Starts a run of three agents, and returns while the second is at work. */
async function midRun() {
  const repo = rangeRepo();
  const home = tempDir();
  const slow = {
    driver: "command",
    command: [
      "sh",
      "-c",
      `echo work >half.txt; sleep 300 & echo $! >${home}/p; mv ${home}/p ${home}/pid; wait`,
    ],
  };
  const cwd = tempDir({
    "s.json": { agents: { slow }, tasks: [{ id: "t", repo: repo.dir, prompt: "p", solution: "HEAD" }] },
  });
  const options = { cwd, env: { PATCHPROOF_HOME: home } };
  const { child, result } = startCli(
    ["eval", "s.json", "--agent", "noop,slow,reference", "--out", "run", "--json", "--sandbox", "off"],
    options,
  );
  await waitFor(() => existsSync(join(home, "pid")));

  const expectStopped = async (code, ending) => {
    const { exitCode, stdout, temp } = await result;
    expect(exitCode).toBe(code);
    expect(JSON.parse(stdout)).toMatchObject({
      results: [{ agent: "noop" }],
      summary: { ending, planned: 3 },
    });
    const kept = (file) => readFileSync(join(cwd, "run/attempts/t/slow/1", file), "utf8");
    expect(kept("patch.diff")).toContain("+work");
    expect(kept("log.jsonl")).toMatch(/"attempt_aborted".*\n$/);
    expect(readdirSync(join(cwd, "run/attempts/t"))).toEqual(["noop", "slow"]);
    expect([isRunning(Number(readFileSync(join(home, "pid")))), readdirSync(temp)]).toEqual([false, []]);
  };
  return { child, options, expectStopped };
}

test.each(["SIGINT", "SIGTERM"] as const)(
  "%s keeps what is finished and the patch so far, and leaves nothing running",
  async (signal) => {
    const { child, expectStopped } = await midRun();
    child.kill(signal);
    await expectStopped(130, "interrupted");
  },
);

test("a running evaluation notices `pause`, and nothing starts until `unpause`", async () => {
  const { options, expectStopped } = await midRun();
  await runCli(["pause"], options);
  await expectStopped(3, "paused");
  expect((await runCli(["eval", "s.json"], options)).exitCode).toBe(3);
  await runCli(["unpause"], options);
  expect((await runCli(["eval", "s.json"], options)).exitCode).toBe(0);
});

test.each([
  [{ PATCHPROOF_PAUSED: "on" }, ""],
  [{ PATCHPROOF_PAUSED: "perhaps" }, ""],
  [{}, "mode: paused"],
])("paused by %j %j, whatever the suite says", async (env, config) => {
  const cwd = tempDir({ "s.yaml": "mode: live\nrepos: [./gone]", "patchproof.yaml": config });
  const { exitCode, stdout } = await runCli(["eval", "s.yaml", "--agent", "noop", "--json", "--out", "run"], {
    cwd,
    env,
  });
  expect([exitCode, existsSync(join(cwd, "run"))]).toEqual([3, false]);
  expect(JSON.parse(stdout)).toMatchObject({ results: [], summary: { mode: "paused" } });
});
