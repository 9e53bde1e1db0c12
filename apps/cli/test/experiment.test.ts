import { readFileSync } from "node:fs";
import { join } from "node:path";
import { git, makeRepo, nodeTest, RANGE, rangeRepo, runCli, tempDir, writeFiles } from "@patchproof/test-kit";
import { loadSuite } from "@patchproof/suite";
import { expect, test } from "vitest";

const script = (text, more = {}) => ({ driver: "command", command: ["sh", "-ec", text], ...more });
const FIX = `cat >index.js <<'EOF'\n${RANGE.fix}\nEOF\n`;

function folder(files) {
  const cwd = tempDir(files);
  const run = (line) => runCli(line.split(" "), { cwd, env: { PATCHPROOF_HOME: join(cwd, "home") } });
  const json = async (line) => {
    const { stdout, stderr } = await run(`${line} --json`);
    expect(stdout, stderr).not.toBe("");
    return JSON.parse(stdout);
  };
  return { cwd, run, json };
}

test("a ticket and its acceptance test: evaluated by tag, with and without a file, reviewed, graded again and followed over runs", async () => {
  const { dir } = makeRepo({
    "package.json": RANGE.manifest,
    "index.js": RANGE.bug,
    "test/up.test.js": RANGE.visibleTest,
    "AGENTS.md": "Distances are never negative.\n",
    "RULES.md": "Nobody reads this.\n",
    "tickets/more.js": nodeTest({ more: "true" }),
  });
  const task = { repo: dir, prompt: "span(4, 1) should be 3.", criteria: ["It stays small."] };
  const obedient = `test ! -e test/down.test.js; git diff --quiet; if grep -q negative AGENTS.md; then\n${FIX}fi; echo note >NOTES.txt`;
  const { run, json } = folder({
    "down.js": RANGE.hiddenTest,
    "suite.yaml": {
      probes: "off",
      agents: {
        told: script(obedient, { files: { "AGENT.md": { content: "Misspelt." } } }),
        untold: { extends: "told", files: { "AGENTS.md": null, "AGENT.md": null, "RULES.md": null } },
        critic: script(`grep -c -e 'It stays small' -e '^+note' >.patchproof-answer.md`),
      },
      tasks: [
        { ...task, id: "ticket", tests: { "test/down.test.js": "./down.js" }, tags: ["api"] },
        {
          ...task,
          id: "done",
          tests: { "test/more.test.js": { content: nodeTest({ more: "true" }) } },
          tags: ["api"],
        },
        { ...task, id: "other", tags: ["web"] },
      ],
    },
  });
  const evaluation = "eval --agent told,untold --tag api";
  expect((await json(`${evaluation} --plan`)).warnings).toEqual([
    expect.stringContaining("With 2 tasks, this run can show no gap"),
  ]);
  const { results, summary, warnings } = await json(`${evaluation} --out first`);
  const verdicts = (all) => all.map(({ taskId, agent, category }) => `${taskId} ${agent} ${category}`);
  expect(verdicts(results)).toEqual([
    "ticket told null",
    "ticket untold test_failed",
    "done told invalid_task",
    "done untold invalid_task",
  ]);
  expect(results.slice(0, 2)).toMatchObject([
    { evidence: "per_test", changedFiles: ["NOTES.txt", "index.js"], footprint: { files: 2 } },
    { changedFiles: ["NOTES.txt"] },
  ]);
  expect(warnings[0]).toMatch(/^For told, the file AGENT.md never took effect .*: nothing read it\.$/);
  expect(warnings[1]).toMatch(/^For told, the file RULES.md never took effect/);
  expect(warnings.filter((text) => text.includes("agents can read them"))).toEqual([
    expect.stringMatching(/^done: /),
  ]);
  expect(summary.variants).toContainEqual(
    expect.objectContaining({ kind: "removed_file", name: "AGENTS.md", inForce: 1 }),
  );
  expect(summary.byTag.api.byAgent.told.passRate).toBe(1);

  const review = "review first --agent critic --suite suite.yaml";
  expect(await json(review)).toMatchObject({
    reviewed: 1,
    reviews: [{ agent: "told", review: { by: "critic", text: "2" } }],
  });
  expect(await json(review)).toMatchObject({ reviewed: 0 });
  expect((await run("show first ticket/told")).stdout).toMatch(/^PASS[^]*Advice, model-written by critic/);

  expect(verdicts((await json("grade first --probes off --out second")).results)).toEqual(
    verdicts(results).slice(0, 2),
  );
  expect((await run("compare first --baseline untold")).stdout).toMatch(
    /^warning: For told[^]*told cannot be told from untold yet/,
  );
  expect((await json("trend first")).agents[0]).toMatchObject({
    agent: "told",
    tasks: 1,
    runs: [{ passRate: 1 }],
  });
});

test("an agent writes the prompts: one that leaks is sent back, and they are budgeted and cached", async () => {
  const { dir } = rangeRepo();
  writeFiles(dir, {
    "index.js": `${RANGE.fix}exports.twice = (value) => value + value;\n`,
    "test/twice.test.js": nodeTest({ twice: 'require("../index.js").twice(2) === 4' }),
  });
  git(dir, "add", "--all");
  git(dir, "commit", "-m", "Address the comments from the review");
  const starts = tempDir({ count: "" });
  const writer = `cat >question; echo >>${starts}/count; test ! -e test/twice.test.js
echo '{"type":"usage","costUsd":1}'
if grep -q 'draft was refused' question; then echo 'We need twice(n), which doubles a value.'
elif grep -q twice question; then echo 'Write exports.twice = (value) => value + value;'
else echo 'A span should never be negative.'; fi >.patchproof-answer.md`;
  const agents = { writer: script(writer, { output: "events", mounts: [{ path: starts, writable: true }] }) };
  Object.assign(agents, { broken: script("exit 1"), doubter: script("echo 'UNFAIR: a private name'") });
  const { cwd, json } = folder({ "patchproof.yaml": { agents } });
  const mine = `mine ${dir} --prompts-by writer --concurrency 1`;
  expect(await json(`${mine} --max-cost 2`)).toMatchObject({
    cost: 2,
    funnels: [
      { valid: 1, untried: 1, stopped: { reason: "The prompts have cost $2.00, and the limit is $2." } },
    ],
  });
  expect(await json(`${mine} --out again.yaml`)).toMatchObject({
    cost: 1,
    funnels: [{ valid: 2, flagged: 0 }],
  });
  expect((await loadSuite(join(cwd, "again.yaml"))).tasks).toMatchObject([
    {
      prompt: "We need twice(n), which doubles a value.",
      promptBy: "writer",
      originalPrompt: "Address the comments from the review",
      tags: ["other", "small"],
    },
    { prompt: "A span should never be negative." },
  ]);
  expect(readFileSync(join(starts, "count"), "utf8")).toHaveLength(3);
  const doubted = `mine ${dir} --max-tasks 1 --out doubted.yaml --prompts-by`;
  expect((await json(`${doubted} broken`)).funnels).toMatchObject([{ valid: 0, untried: 2 }]);
  await json(`${doubted} doubter`);
  expect((await loadSuite(join(cwd, "doubted.yaml"))).tasks[0].flags).toContain(
    "tests_internals: a private name (model-labelled by doubter)",
  );
  expect((await json(`mine ${dir} --max-tasks 1 --concurrency 2 --out one.yaml`)).funnels).toMatchObject([
    { valid: 1, flagged: 1, untried: 1 },
  ]);
});
