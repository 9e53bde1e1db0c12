// The page's data. What a browser makes of it is in apps/cli/test/page.test.ts.
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inlineBundles } from "@patchproof/presets/tsup";
import { createRun, readRun } from "@patchproof/report";
import { tempDir, writeFiles } from "@patchproof/test-kit";
import { build } from "tsup";
import { beforeAll, expect, test } from "vitest";

let formatHtml, writeHtml;

// Only a build turns the page's script into text, so the source is built first.
beforeAll(async () => {
  const [own, outDir] = [join(import.meta.dirname, ".."), mkdtempSync(join(tmpdir(), "pp-test-"))];
  await build({
    config: false,
    silent: true,
    entry: [join(own, "src/index.ts")],
    outDir,
    format: "esm",
    target: "node20",
    external: [/^@patchproof\//],
    outExtension: () => ({ js: ".mjs" }),
    esbuildPlugins: [inlineBundles],
  });
  symlinkSync(join(own, "node_modules"), join(outDir, "node_modules"));
  ({ formatHtml, writeHtml } = await import(join(outDir, "index.mjs")));
  return () => rmSync(outDir, { recursive: true });
});

const PASS = { passed: true, category: null, blame: null, reason: "Fine." };
const FAIL = { passed: false, category: "test_failed", blame: "agent", reason: "No." };

/** A run's folder, with an attempt for each change to a passing result. `files` go into the attempt's folder. */
function runWith(attempts, info = {}) {
  const results = attempts.map((more) => ({
    taskId: "t",
    repo: "r",
    agent: "a",
    trial: 1,
    mode: "dry_run",
    changedFiles: [],
    flags: [],
    ...PASS,
    ...more,
  }));
  const writer = createRun(tempDir(), {
    kind: "execution",
    startedAt: "2026-01-02T03:04:05.000Z",
    suite: "/private/suite.yaml",
    mode: "dry_run",
    planned: results.length,
    tasks: [...new Map(results.map(({ taskId: id, repo }) => [id, { id, repo }])).values()],
    agents: [...new Set(results.map(({ agent }) => agent))].map((name) => ({ name, driver: "command" })),
    ...info,
  });
  for (const { files = {}, ...result } of results) {
    const folder = writer.attemptFolder(result.taskId, result.agent, result.trial);
    writeFiles(join(writer.dir, folder), files);
    writer.addResult({ ...result, folder });
  }
  writeFiles(join(writer.dir, writer.taskFolder("t")), { "reference.diff": "+reference" });
  writer.end("completed");
  return writer.dir;
}

const blocksIn = (html) =>
  Object.fromEntries(
    [...html.matchAll(/<script type="application\/json" id="(.*?)">(.*?)<\/script>/g)].map(([, id, json]) => [
      id,
      JSON.parse(json),
    ]),
  );
const dataOf = async (attempts, info = {}) => blocksIn(await formatHtml(runWith(attempts, info)));

test("the overview puts the best agent first, and each attempt and task has a block of its own", async () => {
  const data = await dataOf([
    { ...FAIL, files: { "patch.diff": "+wrong" } },
    { agent: "b", files: { "patch.diff": "+right" } },
  ]);
  expect(Object.keys(data)).toEqual(["overview", "attempt-0", "attempt-1", "task-0"]);
  expect(data).toMatchObject({
    overview: {
      title: "suite.yaml",
      agents: ["b", "a"],
      scopes: [
        {
          lead: { facts: ["2026-01-02 03:04 UTC", "1 task in r", "2 attempts"] },
          standings: [
            { name: "b", rate: 1 },
            { name: "a", rate: 0 },
          ],
          failures: [{ category: "test_failed", count: 1, split: "a 1" }],
          gaps: [{ real: false }],
        },
      ],
      attempts: [
        { task: 0, agent: 1, outcome: "failed" },
        { task: 0, agent: 0, outcome: "passed" },
      ],
    },
    "attempt-0": { patch: { files: [{ hunks: "+wrong" }] } },
    "attempt-1": { patch: { files: [{ hunks: "+right" }] } },
    "task-0": { reference: { files: [{ hunks: "+reference" }] } },
  });
});

test.each([
  ["a pass by each test's result", "passed", { evidence: "per_test" }],
  ["a pass by the exit code", "weak", { evidence: "exit_code" }],
  ["the agent's failure", "failed", FAIL],
  ["the provider's failure", "excluded", { ...FAIL, category: "agent_run_failed", blame: "provider" }],
])("%s is shown as %s", async (_, outcome, result) => {
  expect((await dataOf([result])).overview.attempts).toMatchObject([{ outcome }]);
});

test.each([
  [["r", "r"], [undefined]],
  [
    ["r", "s"],
    [undefined, "r", "s"],
  ],
])("tasks in the repositories %j have the leaderboards %j", async (repos, boards) => {
  const { overview } = await dataOf(repos.map((repo, i) => ({ repo, taskId: `t${i}` })));
  expect(overview.scopes.map(({ repo }) => repo)).toEqual(boards);
});

test("a run that is not complete says so", async () => {
  expect((await dataOf([{}], { planned: 3 })).overview.scopes[0].lead.facts[2]).toMatch(/^1 of 3 attempts: /);
});

test("a task's prompt is there once, and again only for an attempt that had another", async () => {
  const data = await dataOf(
    ["Usual.", "Usual.", "Other."].map((text, i) => ({ trial: i + 1, files: { "prompt.md": text } })),
  );
  expect(["task-0", "attempt-0", "attempt-1", "attempt-2"].map((id) => data[id].prompt)).toEqual([
    "Usual.",
    undefined,
    undefined,
    "Other.",
  ]);
});

test("an attempt's facts are worded, and those that are not known are left out", async () => {
  const agentRun = {
    driver: "codex",
    model: "big",
    stopReason: "turn_limit",
    summary: "",
    durationMs: 2000,
    tokens: { input: 12345, cached: 0, output: 6 },
    cost: { usd: 1.5, estimated: true },
  };
  const data = await dataOf([{ agentRun, confined: false }]);
  expect(Object.fromEntries(data["attempt-0"].facts)).toEqual({
    Agent: "codex big",
    Ended: "turn limit",
    Cost: "about $1.50",
    "Agent's time": expect.stringMatching(/^2(\.0)? s$/),
    Tokens: "12,345 in, 6 out",
    Sandbox: "off",
  });
});

test("markup from an agent stays data", async () => {
  const text = "</script><!--<b id=planted>";
  const html = await formatHtml(runWith([{ agent: text, reason: text, files: { "patch.diff": text } }]));
  expect(html).not.toContain("<b id=planted");
  expect(blocksIn(html)).toMatchObject({
    overview: { agents: [text] },
    "attempt-0": { patch: { files: [{ hunks: text }] }, result: { reason: text } },
  });
});

test("terminal colours and Windows line ends are dropped, and tabs are kept", async () => {
  const data = await dataOf([{ files: { "patch.diff": "\u001b[31m+\tred\u001b[0m\r\nnext" } }]);
  expect(data["attempt-0"].patch.files[0].hunks).toBe("+\tred\nnext");
});

test("the content security policy allows the page's one script, and no request", async () => {
  const html = await formatHtml(runWith([{}]));
  const script = html.slice(html.indexOf("<script>") + "<script>".length, html.lastIndexOf("</script>"));
  expect(/http-equiv="Content-Security-Policy" content="(.*?)"/.exec(html)[1].split("; ")).toEqual([
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    "img-src data:",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  ]);
});

test("a patch with a credential in it is not in the page", async () => {
  const flags = [{ kind: "secret_in_patch", detail: "f" }];
  const html = await formatHtml(runWith([{ flags, files: { "patch.diff": "+made-up-key" } }]));
  expect(html).not.toContain("made-up-key");
  expect(blocksIn(html)).toMatchObject({
    overview: { attempts: [{ flagged: true }] },
    "attempt-0": { withheld: expect.stringContaining("credential") },
  });
});

test.each([
  [1, 200_000],
  [100, 100_000],
])("in a run of %i attempts, a patch and a reason are cut at %i characters", async (length, limit) => {
  const long = { reason: "x".repeat(250_000), files: { "patch.diff": "+xxxxxxxx\n".repeat(25_000) } };
  const data = await dataOf(Array.from({ length }, (_, i) => ({ trial: i + 1, ...(i === 0 && long) })));
  const { patch, result } = data["attempt-0"];
  expect([patch.files[0].hunks.length, patch.files[0].cut, result.reason.slice(limit, limit + 99)]).toEqual([
    limit,
    25_000 - limit / 10,
    " [cut]",
  ]);
});

test("of very many failed tests, the first are shown with their messages cut, and the rest are counted", async () => {
  const failures = Array.from({ length: 503 }, (_, i) => ({
    id: `t${i}`,
    status: "failed",
    message: "x".repeat(401),
  }));
  const tests = {
    failToPass: { passed: 0, total: 503 },
    passToPass: { passed: 0, total: 0 },
    notRunToPass: { passed: 0, total: 0 },
    failures,
  };
  const shown = (await dataOf([{ ...FAIL, tests }]))["attempt-0"].result.tests.failures;
  expect(shown.slice(499)).toEqual([
    { id: "t499", status: "failed", message: `${"x".repeat(400)} [cut]` },
    { id: "3 more", status: "cut" },
  ]);
});

test("a part of a run can be shown", async () => {
  const dir = runWith([{ reason: "First." }, { trial: 2, reason: "Second." }]);
  const run = await readRun(dir);
  const data = blocksIn(await formatHtml(dir, { ...run, results: run.results.slice(1) }));
  expect([data["attempt-0"].result.reason, data["attempt-1"]]).toEqual(["Second.", undefined]);
});

test("the page is written into the run's folder", async () => {
  const dir = runWith([{}]);
  expect(await writeHtml(dir)).toBe(join(dir, "report.html"));
  expect(blocksIn(readFileSync(join(dir, "report.html"), "utf8"))).toEqual(blocksIn(await formatHtml(dir)));
});

test("an attempt names the checks that did not pass", async () => {
  const checks = [
    { name: "format", status: "passed" },
    { name: "lint", status: "set_aside", detail: "It is red at the base." },
  ];
  expect((await dataOf([{ checks }]))["attempt-0"].result.checks).toEqual([
    "lint: set aside: It is red at the base.",
  ]);
});

test.each([
  ["nothing to do", [], { status: "nothing_to_do" }, { outcome: "passed" }],
  [
    "a formatter's patch",
    [{ agent: "formatter", agentRun: { driver: "formatter", stopReason: "completed", summary: "" } }],
    {},
    { agent: "none (the repository's own formatter)" },
  ],
  ["a check that was not run", [{}], { checks: [{ name: "e2e", status: "not_run" }] }, { outcome: "weak" }],
])("a fix with %s has a block in place of the overview", async (_, attempts, more, expected) => {
  const dir = runWith(attempts, { planned: 1, agents: [{ name: "a", driver: "command" }] });
  const delivery = { kind: "none", reason: "", url: "javascript:alert(1)" };
  const fix = {
    formatVersion: 1,
    subject: "s",
    status: "proven",
    mode: "live",
    delivery,
    warnings: [],
    ...more,
  };
  writeFiles(dir, { "fix.json": fix });
  const blocks = blocksIn(await formatHtml(dir));
  expect(blocks.fix).toMatchObject(expected);
  expect([blocks.overview, blocks.fix.delivery.link]).toEqual([undefined, undefined]);
});
