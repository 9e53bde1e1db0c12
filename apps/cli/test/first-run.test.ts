// What a newcomer meets: defaults, and agents that are not set up yet.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, makeRepo, runCli, tempDir, writeFiles } from "@patchproof/test-kit";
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
  await runCli(["mine", "--test", "sh test/a.sh", "--out", "../suite.yaml"], { cwd: join(dir, "test") });
  expect(git(dir, "status", "--porcelain")).toBe("?? suite.yaml");

  await cli("eval", "--agent", "noop");
  const { stdout } = await cli("eval", "--agent", "reference,noop");
  expect(stdout.match(/thin_prompt/g)).toHaveLength(1);
  writeFiles(home, { "runs/.DS_Store": "", "runs/baseline/run.jsonl": "" });
  expect((await cli("report")).stdout).toBe(stdout);
  expect((await cli("show")).stdout).toMatch(/^PASS .*reference/);
  expect((await cli("compare")).stdout).toMatch(/^noop cannot be told from reference yet/);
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
  const { dir } = makeRepo({ "a.sh": "1", "test/a.sh": "1" }, { "a.sh": "echo count", "test/a.sh": "2" });
  git(dir, "commit", "--amend", "-m", "Print the count of lines");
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
  [["--since", "2099-13-45"], "--since is not a date."],
  [[], "not in a git repository"],
  [["./nowhere"], ""],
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

test("a script beside the suite is found, and one that cannot start is explained", async () => {
  const agents = Object.fromEntries(
    Object.entries({ script: "sh agent.sh", mode: "./mode.sh", crlf: "./crlf.sh" }).map(([name, command]) => [
      name,
      { driver: "command", command },
    ]),
  );
  const { dir } = makeRepo({ answer: "41" }, { answer: "42" });
  const tasks = [{ id: "t", repo: dir, prompt: "p", solution: "HEAD", commands: { test: "grep 42 answer" } }];
  const cwd = tempDir({ "suite.yaml": { agents, tasks }, "agent.sh": "echo 42 >answer" });
  writeFileSync(join(cwd, "mode.sh"), "#!/bin/sh\n", { mode: 0o644 });
  writeFileSync(join(cwd, "crlf.sh"), "#!/bin/sh\r\n", { mode: 0o755 });
  const { results } = JSON.parse(
    (await runCli(["eval", "--full-execution", "--json", "--out", "run"], { cwd })).stdout,
  );
  expect(results).toMatchObject([
    { passed: true },
    { blame: "environment", hint: expect.stringContaining("chmod") },
    { blame: "environment", hint: expect.stringContaining("LF") },
  ]);
  await runCli(["report", "run", "--out", "r.html"], { cwd });
  expect(readFileSync(join(cwd, "r.html"), "utf8")).toMatch(/^<!doctype/i);
});

test.each(["~/w/1.10", "../1.10", "1.10"])(
  "a repository that is paused as %s stays so, however it is named",
  async (key) => {
    const HOME = tempDir({ "w/c/c.yaml": `repositories:\n  ${key}: { mode: paused }`, "w/1.10/f": "" });
    const args = [
      "fix",
      "--repo",
      join(HOME, "w/1.10"),
      "--branch",
      "b",
      "--agent",
      "noop",
      "--live",
      "--autonomy",
      "auto",
    ];
    expect((await runCli([...args, "--config", join(HOME, "w/c/c.yaml")], { env: { HOME } })).exitCode).toBe(
      3,
    );
  },
);

test("a suite's setting for a repository that it does not have is named", async () => {
  const cwd = tempDir({
    "suite.yaml": { repos: ["./range"], repositories: { "./range": {}, "./rnage": { mode: "paused" } } },
  });
  expect(JSON.parse((await runCli(["eval", "--plan", "--json"], { cwd })).stdout).warnings).toEqual([
    expect.stringContaining('"./rnage"'),
  ]);
});
