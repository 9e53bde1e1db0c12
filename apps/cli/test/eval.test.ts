import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, RANGE, rangeRepo, runCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";

function project(suite = "", files = {}) {
  const repo = rangeRepo();
  const tasks = `tasks:\n  - id: span\n    repo: ${repo.dir}\n    prompt: Fix span.\n    solution: ${repo.commits[1]}\n`;
  return { repo, cwd: tempDir({ "suite.yaml": tasks + suite, ...files }) };
}
const json = async (args, options) => JSON.parse((await runCli([...args, "--json"], options)).stdout);

test("the whole loop: one JSON document, a run folder that gives the same, and nothing else touched", async () => {
  const agent = `#!/bin/sh\necho "key $MY_KEY, other \${OTHER_KEY:-none}"; echo '${RANGE.fix}' >index.js`;
  const { cwd, repo } = project(
    "agents:\n  mine: { driver: command, command: ./agent.sh, passEnv: [MY_KEY] }\n",
    { "agent.sh": agent },
  );
  const before = fingerprint(repo.dir, true);
  const env = { MY_KEY: "my-secret-key", OTHER_KEY: "other-secret" };
  const run = await runCli(
    ["eval", "suite.yaml", "--agent", "mine,noop", "--json", "--out", "run", "--require-majority"],
    { cwd, env },
  );

  expect(run.exitCode).toBe(1);
  const report = JSON.parse(run.stdout);
  const common = { taskId: "span", repo: repo.dir, trial: 1, mode: "dry_run", reason: expect.any(String) };
  expect(report).toMatchObject({
    warnings: report.results[0].confined ? [] : [expect.stringContaining("run unconfined")],
    results: [
      { ...common, agent: "mine", passed: true, category: null, blame: null, changedFiles: ["index.js"] },
      { ...common, agent: "noop", passed: false, category: "noop_diff", blame: "agent", changedFiles: [] },
    ],
    summary: { total: 2, passed: 1, majorityPassed: false, byCategory: { noop_diff: 1 } },
  });
  expect(report.results[0].agentRun.summary).toBe("key [redacted], other none");
  expect(run.stderr).toContain("[1/2] span · mine: passed (100% passed");
  expect(JSON.parse((await runCli(["report", "run", "--format", "json"], { cwd })).stdout)).toEqual(report);

  const log = readFileSync(join(cwd, "run", report.results[0].folder, "log.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(
    log.filter(({ type }) => !/phase_ended|note/.test(type)).map(({ type, phase }) => phase ?? type),
  ).toEqual([
    ...[
      "attempt_started",
      "workspace",
      "agent",
      "agent_started",
      "message",
      "agent_stopped",
      "capture",
      "apply",
      "test",
      "attempt_succeeded",
    ],
  ]);
  for (const file of Object.keys(fingerprint(join(cwd, "run"))))
    expect(readFileSync(join(cwd, "run", file), "utf8")).not.toContain(env.MY_KEY);
  expect(fingerprint(repo.dir, true)).toEqual(before);
  expect(readdirSync(run.temp)).toEqual([]);
});

test("without --full-execution no agent starts, whoever is named in the environment", async () => {
  const { cwd } = project("agents:\n  mine: { driver: command, command: 'false' }\n");
  const options = { cwd, env: { PATCHPROOF_AGENT: "noop" } };
  expect((await json(["eval", "suite.yaml"], options)).results).toMatchObject([
    { agent: null, passed: true, category: null },
  ]);
  expect((await runCli(["eval", "suite.yaml", "--require-majority"], options)).exitCode).toBe(0);
  expect((await json(["eval", "suite.yaml", "--full-execution"], options)).results).toMatchObject([
    { agent: "noop" },
  ]);
});

test("with no agent at all, each task says so", async () => {
  expect((await json(["eval", "suite.yaml", "--full-execution"], project())).results).toMatchObject([
    { category: "agent_run_failed", blame: "environment", hint: expect.stringContaining("--agent") },
  ]);
});

test("--plan touches nothing, and shows that flags beat the suite, which beats patchproof.yaml", async () => {
  const cwd = tempDir({
    "patchproof.yaml":
      "trials: 3\nmaxTurns: 1\ncommandTimeout: 1m\nagents: { shared: { driver: noop, maxTurns: 2 }, own: { driver: reference } }",
    "s.yaml":
      "maxTurns: 5\nmode: live\nagents: { own: { driver: noop, maxTurns: 7 } }\nrepos: [./gone/a, ./gone/b]",
  });
  expect(
    await json(["eval", "s.yaml", "--plan", "--agent", "own,shared", "--repo", "b", "--out", "run"], { cwd }),
  ).toMatchObject({
    mode: "dry_run",
    attempts: 6,
    commandTimeoutMs: 60_000,
    tasks: [{ id: "./gone/b" }],
    agents: [{ driver: "noop", maxTurns: 7 }, { maxTurns: 5 }],
  });
  const { stdout } = await runCli(
    ["eval", "s.yaml", "--plan", "--full-execution", "--max-turns", "9", "--task", "./gone/a"],
    { cwd },
  );
  expect(stdout).toMatch(/^Agent own: driver noop, 9 turns, 20m\n.*^Attempts: 3\./ms);
  expect(existsSync(join(cwd, "run"))).toBe(false);
});

test.each([
  ["", ["nope.yaml"], "nope.yaml: There is no such file."],
  ["  - [", ["suite.yaml"], "suite.yaml:6:"],
  ["trails: 2", ["suite.yaml"], 'suite.yaml:6:1: trails is not a known key.\nhint: Did you mean "trials"?'],
  [
    "    base: 1234567",
    ["suite.yaml", "--agent", "noop", "--out", "run"],
    /suite.yaml:6:11: Task "span": .* has no revision "1234567"/,
  ],
  ["  - { id: span, repo: a, prompt: b }", ["suite.yaml"], "suite.yaml:6:11: The task"],
  [
    "agents: { a: { driver: comand } }",
    ["suite.yaml"],
    'suite.yaml:6:24: There is no driver named "comand".\nhint: Did you mean "command"?',
  ],
  ["agents: { a: { driver: command } }", ["suite.yaml"], "suite.yaml:6:14: agents.a.command is missing."],
  [
    "agents: { a: { driver: noop, maxturns: 1 } }",
    ["suite.yaml"],
    'agents.a.maxturns is not a known key.\nhint: Did you mean "maxTurns"?',
  ],
  [
    "agents: { a: { extends: b }, b: { extends: a } }",
    ["suite.yaml"],
    'suite.yaml:6:44: The agent "a" extends itself.',
  ],
  ["agents: { a: { model: m } }", ["suite.yaml"], "needs either `driver` or `extends`"],
  [
    "agents: { a: { extends: codex, maxCost: 1 } }",
    ["suite.yaml"],
    "suite.yaml:6:41: agents.a.maxCost cannot be kept",
  ],
  [
    "agents: { a: { driver: noop, files: { A.md: ./no.md } } }",
    ["suite.yaml"],
    "suite.yaml:6:45: Cannot read the file for A.md",
  ],
  [
    "agents: { a: { driver: noop, files: { ../A.md: suite.yaml } } }",
    ["suite.yaml"],
    "is not a file in the workspace",
  ],
  [
    "agents: { a: { driver: codex, home: inherit, files: { ~/a: suite.yaml } } }",
    ["suite.yaml"],
    "would not see ~/a",
  ],
  ["agents: { a: { driver: command, command: x, maxCost: 1 } }", ["suite.yaml"], "maxCost cannot be kept"],
  ["agent: nop", ["suite.yaml", "--full-execution"], 'suite.yaml:6:8: There is no agent named "nop"'],
  ["", ["suite.yaml", "--agent", "refrence"], 'Did you mean "reference"?'],
  ["", ["suite.yaml", "--task", "spam"], 'Did you mean "span"?'],
  ["", ["suite.yaml", "--repo", "other"], 'No task is in the repository "other"'],
  ["", ["suite.yaml", "--executor", "docker"], "The executors are: temp-clone"],
  ["", ["suite.yaml", "--agent-timeout", "20"], '--agent-timeout cannot be "20"'],
  ["", ["suite.yaml", "--config", "nope.yaml"], "nope.yaml: There is no such file."],
  ["", ["suite.yaml", "--agent", "noop", "--out", "."], "it is not empty"],
  ["", ["suite.yaml", "--agnet", "x"], "Did you mean --agent?"],
  ["", ["suite.yaml", "--agent", "claude"], 'Did you mean "claude-code"?'],
])("bad input exits 2 with its cause and a hint: %j %j", async (suite, args, message) => {
  const { cwd } = project(suite);
  const { exitCode, stdout, stderr, temp } = await runCli(["eval", ...args, "--json"], { cwd });
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: .*^hint: \S/ms);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([exitCode, stdout, readdirSync(temp), readdirSync(cwd)]).toEqual([2, "", [], ["suite.yaml"]]);
});
