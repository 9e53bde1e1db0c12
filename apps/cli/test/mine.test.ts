import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  git,
  makeRepo,
  nodeTest,
  RANGE,
  rangeRepo,
  runCli,
  startHost,
  tempDir,
  writeFiles,
} from "@patchproof/test-kit";
import { loadSuite } from "@patchproof/suite";
import { expect, test } from "vitest";

const json = async (args, options) => {
  const { stdout, stderr } = await runCli([...args, "--json"], options);
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
};
const verdicts = ({ results }) => results.map(({ agent, category }) => `${agent} ${category}`);

function commit(dir, message, files) {
  writeFiles(dir, files);
  git(dir, "add", "--all");
  git(dir, "commit", "-m", message);
}

test("a history becomes a suite: prompts, flags, reasons, and a second run that keeps hand edits", async () => {
  const { dir } = makeRepo({
    "package.json": RANGE.manifest,
    "index.js": RANGE.bug,
    "test/up.test.js": RANGE.visibleTest,
  });
  const host = await startHost({
    "GET /api/v1/repos/o/r/issues/5": () => ({
      body: { title: "Use abs", body: "Closes #4", pull_request: {} },
    }),
    "GET /api/v1/repos/o/r/issues/4": () => ({
      body: {
        title: "A span is negative",
        body: "<!-- x -->span(4, 1) should be 3. See https://h.test/o/r/commit/1a2b3c4d",
      },
    }),
  });
  git(dir, "remote", "add", "origin", `${host.url}/o/r.git`);
  git(dir, "checkout", "-b", "side");
  commit(dir, "Test it", { "test/down.test.js": RANGE.hiddenTest });
  commit(dir, "Mend it", { "index.js": RANGE.fix });
  git(dir, "checkout", "main");
  git(dir, "merge", "--no-ff", "side", "-m", "Merge pull request #5 from o/side");
  commit(dir, "Fix a typo", {
    "index.js": `${RANGE.fix}// x\n`,
    "test/up.test.js": `${RANGE.visibleTest}// x\n`,
  });
  const helper = `${RANGE.fix}exports.midpoint = function (a, b, options) {\n  if (options?.roundUp) throw new Error("rounding is not supported");\n  return (a + b) / 2;\n};\n`;
  const usesHelper = nodeTest({
    mid: 'require("../index.js").midpoint(2, 4) === 3',
    odd: '!assert.throws(() => require("../index.js").midpoint(1, 2, { roundUp: true }), /rounding is not supported/)',
  });
  commit(dir, "Updates\n\nSigned-off-by: A <a@example.test>", {
    "index.js": helper,
    "test/mid.test.js": usesHelper,
  });

  const options = { cwd: tempDir(), env: { PATCHPROOF_HOME: tempDir() } };
  const file = join(options.cwd, "suite.yaml");
  const { funnels, logDir } = await json(["mine", dir], options);
  expect(funnels).toMatchObject([{ scanned: 6, candidates: 3, valid: 2, flagged: 1 }]);
  expect(funnels[0].rejections).toContainEqual({
    kind: "not_a_task",
    reason: "its tests pass with no fix",
    count: 1,
  });
  expect(existsSync(join(logDir, git(dir, "rev-parse", "--short=12", "HEAD~1"), "base/test.log"))).toBe(true);
  const [merged, vague] = (await loadSuite(file)).tasks.toSorted(
    (a, b) => (a.flags?.length ?? 0) - (b.flags?.length ?? 0),
  );
  expect(merged.prompt).toBe("A span is negative\n\nspan(4, 1) should be 3. See");
  expect(vague.prompt).toBe(
    "Updates\n\nThe change has to provide:\n\n- `exports.midpoint = function (a, b, options)`, in index.js\n- the exact text `rounding is not supported`",
  );
  expect(vague.flags?.map((flag) => flag.split(":")[0])).toEqual([
    "thin_prompt",
    "needs_names",
    "new_interface",
  ]);

  writeFileSync(
    file,
    `# Mine.\nagents: { other: { driver: command, command: touch x } }\n${readFileSync(file, "utf8").replace("Updates", "EDITED")}`,
  );
  const line = "exports.twice = (amount) => amount + amount;";
  commit(dir, `Add this one line to the end: ${line}`, {
    "index.js": helper + line,
    "test/twice.test.js": nodeTest({ t: 'require("../index.js").twice(1) === 2' }),
  });
  const again = await runCli(["mine", dir], options);
  expect(again.stderr).toContain("1 new candidates in 7 commits");
  expect(readFileSync(file, "utf8")).toMatch(/^# Mine\..*EDITED.*quotes_fix/s);

  const run = await json(
    ["eval", "suite.yaml", "--agent", "reference,other", "--out", "run", "--concurrency", "2"],
    options,
  );
  expect([run.results.length, new Set(verdicts(run))]).toEqual([
    6,
    new Set(["reference null", "other test_failed"]),
  ]);
  expect(
    JSON.parse((await runCli(["report", "run", "--format", "json", "--skip-flagged"], options)).stdout)
      .summary,
  ).toMatchObject({ total: 2, planned: 2 });
});

test("a suite that does not run stops the mining with a hint, and a shallow clone is named", async () => {
  const { dir } = makeRepo(
    ...Array.from({ length: 9 }, (_, n) => ({
      "package.json": RANGE.manifest,
      "index.js": `// ${n}`,
      "test/a.test.js": `// ${n}`,
    })),
  );
  const cwd = tempDir();
  git(cwd, "clone", "--depth=8", `file://${dir}`, "r");
  const { funnels, warnings } = await json(["mine", "r", "--install", "exit 1", "--concurrency", "1"], {
    cwd,
  });
  expect(funnels).toMatchObject([
    { candidates: 7, valid: 0, untried: 3, stopped: { hint: expect.stringContaining("--install") } },
  ]);
  expect(funnels[0].rejections[0]).toEqual({
    kind: "environment",
    reason: "dependencies did not install",
    count: 4,
  });
  expect(warnings).toEqual([expect.stringContaining("fetch --unshallow")]);
});

test("init spends nothing without a yes", async () => {
  const { dir } = rangeRepo();
  const env = Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI/.test(name))
      .map((name) => [name, ""]),
  );
  // Agents of this test's own take the real ones' names, so that no program on this machine is looked at.
  const config = join(
    tempDir({
      "c.json": {
        agents: Object.fromEntries(
          ["claude-code", "codex", "gemini", "agent-sdk"].map((name) => [name, { driver: "noop" }]),
        ),
      },
    }),
    "c.json",
  );
  const options = { cwd: dir, env: { ...env, PATCHPROOF_HOME: tempDir() } };
  const thin = await runCli(["init", "--config", config], options);
  expect([thin.exitCode, thin.stderr]).toEqual([1, expect.stringContaining("its prompt says too little")]);
  git(dir, "commit", "--amend", "-m", "A span that counts down is negative");
  const asked = await runCli(["init", "--config", config], options);
  expect([asked.stdout, asked.stderr]).toEqual([
    expect.stringContaining("node:test"),
    expect.stringMatching(/Nothing was spent. For 1 task .* 2 attempts/),
  ]);
  const { stdout, stderr } = await runCli(["init", "--yes", "--config", config], options);
  expect(stdout).toMatch(/PASS .*\/reference.*FAIL .*\/noop/s);
  // Mining ran only the commit's own tests, and no verdict rests on that.
  expect(stderr).toContain("baseline (");
});

test("an export, imported again, gives the same verdicts; so does grading the run again", async () => {
  const events = [
    { type: "message", text: "Looking." },
    { type: "tool_call", callId: "1", tool: "sh", input: "ls" },
    { type: "tool_result", callId: "1", output: "x" },
  ];
  const agent = (script) => ({
    driver: "command",
    output: "events",
    command: [
      "sh",
      "-c",
      `printf '%s\\n' ${events.map((event) => `'${JSON.stringify(event)}'`).join(" ")}; ${script}`,
    ],
  });
  const fix = `echo '${RANGE.fix}' >index.js`;
  const agents = {
    right: agent(`${fix}; printf 'caf\\351' >latin1.txt`),
    wrong: agent("touch x"),
    crashes: agent(`${fix}; exit 1`),
  };
  const options = {
    cwd: tempDir({
      "s.json": { agents, tasks: [{ id: "t", repo: rangeRepo().dir, prompt: "p", solution: "HEAD" }] },
    }),
    env: { PATCHPROOF_HOME: tempDir() },
  };
  const read = (path) => readFileSync(join(options.cwd, path), "utf8");
  const first = await json(["eval", "s.json", "--full-execution", "--out", "run"], options);
  expect(verdicts(first)).toEqual(["right null", "wrong test_failed", "crashes agent_run_failed"]);
  const again = await json(["grade", "run"], options);
  expect([verdicts(again), again.results[2].flags]).toMatchObject([
    verdicts(first),
    [{ detail: "its patch alone would have passed" }],
  ]);

  await runCli(["export", "run", "--out", "x"], options);
  const instance = JSON.parse(read("x/instances.jsonl"));
  expect(instance).toMatchObject({ instance_id: "t", FAIL_TO_PASS: '["test/down.test.js > down"]' });
  expect(JSON.parse(read("x/trajectories/t/right-1.json")).steps).toMatchObject([
    { step_id: 1, source: "user" },
    {
      step_id: 2,
      message: "Looking.",
      tool_calls: [{ arguments: { input: "ls" } }],
      observation: { results: [{ source_call_id: "1" }] },
    },
  ]);
  const listing = (ids) => ({ ...instance, FAIL_TO_PASS: ids });
  writeFiles(options.cwd, {
    "p.jsonl": `${["right", "wrong"].map((name) => read(`x/predictions/${name}-1.jsonl`)).join("\n")}{"instance_id":"t","model_name_or_path":"junk","model_patch":"nonsense"}`,
    "arrays.json": [listing(["test/down.test.js::down"]), { ...listing(["no such test"]), instance_id: "u" }],
  });
  expect(verdicts(await json(["grade", "x/instances.jsonl", "--predictions", "p.jsonl"], options))).toEqual([
    "right null",
    "wrong test_failed",
    "junk build_failed",
  ]);
  expect(verdicts(await json(["eval", "arrays.json", "--agent", "reference"], options))).toEqual([
    "reference null",
    "reference invalid_task",
  ]);
});
