import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, PROJECT_ROOT, runCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { z } from "zod";

const conforms = (name, text) =>
  z
    .fromJSONSchema(JSON.parse(readFileSync(join(PROJECT_ROOT, `schemas/${name}.json`), "utf8")))
    .parse(JSON.parse(text));

test("a run is gated, shown, compared and reported, by the commands that it suggests", async () => {
  const { dir } = makeRepo({ answer: "41\n" }, { answer: "42\n" });
  const agent = (answer) => ({ driver: "command", command: ["sh", "-c", `echo ${answer} >answer`] });
  const tasks = "abcdef"
    .split("")
    .map((id) => ({ id, repo: dir, prompt: "p", solution: "HEAD", commands: { test: "grep 42 answer" } }));
  const home = tempDir();
  const options = {
    cwd: tempDir({ "s.json": { tasks, agents: { right: agent(42), wrong: agent(43) } } }),
    env: { PATCHPROOF_HOME: home },
  };
  const cli = (line) => runCli(line.split(" "), options);

  const run = await cli("eval s.json --full-execution --min-pass-rate 50% --sandbox off");
  const [name] = readdirSync(join(home, "runs"));
  expect([run.exitCode, run.stderr.match(/.* passed .* below/g)]).toEqual([
    1,
    [expect.stringMatching(/^wrong passed 0%/)],
  ]);
  expect(existsSync(new URL(/file:\S+/.exec(run.stderr)[0]))).toBe(true);

  const [show, compare] = Array.from(run.stdout.matchAll(/^ {2}patchproof (.*)/gm), ([, line]) => line);
  expect((await cli(show)).stdout).toMatch(
    /^FAIL {2}a\/wrong\/1[^]*did not pass\n {2}failed: grep[^]* {2}\+43\n\nTimeline\n {2}workspace[^]* {2}test /,
  );
  expect((await cli(`show ${name} b`)).stdout).toMatch(/^PASS {2}b\/right\/1.*\nFAIL {2}b\/wrong\/1.*\n\n/);
  expect(await cli(`show ${name} nothing`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("hint:"),
  });
  expect(await cli(compare)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^right is better than wrong by 100 points\./),
  });
  const gated = await cli(`${compare} --fail-on-regression --json`);
  expect([gated.exitCode, conforms("comparison", gated.stdout).pairs[0].pValue]).toEqual([1, 2 / 64]);
  expect((await cli(`${compare} ${name} --fail-on-regression`)).exitCode).toBe(0);
  expect(
    conforms("report", (await cli(`report ${name} --json`)).stdout).summary.byAgent.right.time.unknown,
  ).toBe(0);
  expect((await cli(`report ${name} --format markdown`)).stdout).toContain(
    "| `right` | 100% | 61-100% | 6/6 |",
  );
  expect((await cli(`report ${name} --format junit`)).stdout).toContain('tests="12" failures="6" errors="0"');
});
