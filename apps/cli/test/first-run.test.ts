// What a newcomer meets: defaults, and agents that are not set up yet.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, makeRepo, runCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";

test("mine, eval and the reports need no argument, and leave only the suite to commit", async () => {
  const { dir } = makeRepo(
    { "a.sh": "echo 41", "test/a.sh": "true" },
    { "a.sh": "echo 42", "test/a.sh": "sh a.sh | grep 42" },
  );
  const cli = (...args) => runCli(args, { cwd: dir, env: { PATCHPROOF_HOME: home } });
  const home = tempDir();
  expect([await cli("eval"), await cli("report")]).toMatchObject([
    { exitCode: 2, stderr: expect.stringContaining("patchproof init") },
    { exitCode: 2, stderr: expect.stringContaining("patchproof eval") },
  ]);
  await cli("mine", "--test", "sh test/a.sh");
  expect(git(dir, "status", "--porcelain")).toBe("?? suite.yaml");

  await cli("eval", "--agent", "noop");
  const { stdout } = await cli("eval", "--agent", "reference,noop");
  expect(stdout.match(/thin_prompt/g)).toHaveLength(1);
  expect((await cli("report")).stdout).toBe(stdout);
  expect((await cli("show")).stdout).toMatch(/^PASS .*reference/);
  expect((await cli("compare")).stdout).toMatch(/^reference and noop/);
});

test("an agent that cannot run is named at once, and once", async () => {
  const agents = {
    a: { driver: "command", command: "no-such-a" },
    b: { driver: "command", command: "no-such-b" },
  };
  const cwd = tempDir({ "suite.yaml": { agents, trials: 20, repos: ["./r"] } });
  const { stdout, stderr } = await runCli(["eval", "--full-execution"], { cwd });
  expect(stderr).toMatch(/^a cannot run: no-such-a was not found.*\nb cannot run: .*\nThe run is in/);
  expect(stdout.match(/^ERROR \S+/gm)).toEqual(["ERROR ./r/a/1", "ERROR ./r/b/1"]);
  expect(stdout).not.toMatch(/compare|Cost/);
});

test("init says that the tests do not run, with the end of a long traceback", async () => {
  const { dir } = makeRepo({ "a.sh": "1", "test/a.sh": "1" }, { "a.sh": "2", "test/a.sh": "2" });
  const { exitCode, stderr } = await runCli(
    ["init", "--test", "true", "--install", "seq 100 140 >&2; false"],
    { cwd: dir },
  );
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(/ 100\n.* 140\n.*since the tests do not run here/s),
  ]);
});

test.each([
  [["--limit", "many"], '--limit must be a number, but is "many".'],
  [["--max-tasks", "0"], "--max-tasks must be at least 1."],
  [["--since", "lately"], "--since is not a date.\nhint: Give one such as"],
])("mine refuses %j", async (args, message) => {
  expect(await runCli(["mine", ...args])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

test("every way to write a path gives the same result", async () => {
  const HOME = tempDir({ "my notes.md": "42\n" });
  git(HOME, "clone", makeRepo({ answer: "41" }, { answer: "42" }).dir, "my código");
  writeFileSync(join(HOME, "my agent"), "#!/bin/sh\ncp notes answer", { mode: 0o755 });
  const repos = [
    "~/my código",
    "~/my código/",
    "~/my código/.git",
    `${HOME}/my código`,
    `file://${HOME}/my%20c%C3%B3digo/`,
  ];
  const cwd = tempDir({
    "my suite.json": {
      out: "~/my run",
      concurrency: 2,
      agents: { a: { driver: "command", command: ["~/my agent"], files: { notes: "~/my notes.md" } } },
      tasks: repos.map((repo, id) => ({
        id,
        repo,
        prompt: "p",
        solution: "HEAD",
        commands: { test: "grep 42 answer" },
      })),
    },
  });
  await runCli(["eval", "my suite.json", "--full-execution"], { cwd, env: { HOME } });
  const { results } = JSON.parse((await runCli(["report", join(HOME, "my run"), "--json"])).stdout);
  expect(results).toMatchObject(repos.map(() => ({ passed: true })));
});
