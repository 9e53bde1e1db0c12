import { expect, test } from "vitest";
import {
  buildReport,
  buildTrend,
  compareRuns,
  filesOfPatch,
  formatMarkdown,
  formatText,
  formatTrendText,
} from "../src/index.js";
import { actionOf } from "../src/tool-calls.js";
import { scored } from "./helpers.js";

const changed = (run, change, info = {}) => ({
  ...run,
  info: { ...run.info, ...info },
  results: run.results.map((result) => ({ ...result, ...change(result) })),
});
const ran = (more) => ({ agentRun: { driver: "command", stopReason: "completed", summary: "", ...more } });

test.each([
  ["the same test", { a: ["x", "y"], b: ["y"] }, ["y"]],
  ["different tests", { a: ["x"], b: ["y"] }, undefined],
  ["one that never reached the tests", { a: ["x"], b: [] }, undefined],
])("agents that fail on %s", (_, failing, tests) => {
  const run = changed(scored({ a: "0 1", b: "0 1" }), ({ agent, passed }) => ({
    tests: { failures: passed ? [] : failing[agent].map((id) => ({ id, status: "failed" })) },
  }));
  const report = buildReport(run);
  expect(report.summary.suspects?.tasks).toEqual(tests && [{ taskId: "t0", tests }]);
  expect(/Agent +With +Without\na +50% +100%/.test(formatText(report))).toBe(tests !== undefined);
});

test("rates are broken down by tag", () => {
  const tasks = [["fix", "api"], ["fix"], []].map((tags, i) => ({ id: `t${i}`, repo: "r", tags }));
  const report = buildReport(changed(scored({ a: "1 0 0", b: "0 0 0" }), () => ({}), { tasks }));
  expect(formatText(report)).toMatch(/Tag +Tasks +a +b\napi +1 +100% +0%\nfix +2 +50% +0%\n/);
  expect(formatMarkdown(report)).toContain("| `fix` | 2 | 50% | 0% |");
});

test.each([
  ["skill", [false, false], true],
  ["skill", [false, null], true],
  ["skill", [false, true], false],
  ["skill", [null, null], false],
  ["removed_file", [false, false], false],
])("a %s that was in force %j is warned of at the top: %s", (kind, states, isWarned) => {
  const run = changed(scored({ a: "1 1", b: "1 1" }), ({ agent, taskId }) =>
    ran({
      variants: [
        agent === "a"
          ? { kind: "file", name: "x", inForce: true }
          : { kind, name: "x", inForce: states[taskId[1]], detail: "why" },
      ],
    }),
  );
  const warning =
    "For b, the skill x never took effect in 2 attempts, so a comparison says nothing about it: why.";
  const report = buildReport(run);
  expect([report.warnings, compareRuns(run).warnings]).toEqual(Array(2).fill(isWarned ? [warning] : []));
  expect(formatText(report).startsWith("warning: For b")).toBe(isWarned);
  expect(formatMarkdown(report).startsWith("## patchproof\n\n> [!WARNING]")).toBe(isWarned);
});

test("a trend keeps to the tasks that all runs share unchanged, and marks what changed", () => {
  const week = (day, marks, model, { task = "same", settings = "same" } = {}) => ({
    name: `day ${day}`,
    ...changed(
      scored({ a: marks }),
      ({ taskId }) => ({
        taskFingerprint: taskId === "t2" ? task : "same",
        fingerprint: settings,
        ...ran({ model, programVersion: "1", cost: { usd: day, estimated: false } }),
      }),
      { startedAt: `2026-01-0${day}T00:00:00.000Z` },
    ),
  });
  const trend = buildTrend([
    week(4, "1 1 0", "new", { settings: "other" }),
    week(1, "1 0 1 1", "old"),
    week(2, "! ! !", "old"),
    week(3, "0 0 1", "old", { task: "edited" }),
  ]);
  expect(formatTrendText(trend)).toMatchInlineSnapshot(`
    "a, on 2 shared tasks
      Date        Rate  95% range  Cost/attempt  Changed
      2026-01-01  50%   9-91%      $1.00         began with old
      2026-01-02  -     -          unknown       no attempt counts
      2026-01-03  0%    0-66%      $3.00
      2026-01-04  100%  34-100%    $4.00         model old → new; settings

    warning: For a, these tasks changed or do not count in every run, and are left
      out: t2, t3.
    "
  `);
});

test("a run that was cut short does not take the other tasks out of a trend", () => {
  const runs = ["1 0 1 0", "0 ! ! !", "1 1 1 0"].map((a, i) => ({ name: `week ${i}`, ...scored({ a }) }));
  expect(buildTrend(runs)).toMatchObject({
    warnings: [expect.stringMatching(/left out: week 1\.$/)],
    agents: [{ tasks: 4, runs: [{ passRate: 0.5 }, { passRate: 0.75 }] }],
  });
});

test("a server that was never seen to connect or be used is warned of", () => {
  const run = changed(scored({ a: "1" }), () =>
    ran({ variants: [{ kind: "mcp_server", name: "x", inForce: null }] }),
  );
  expect(buildReport(run).warnings).toEqual([
    expect.stringContaining("server x was never seen to take effect"),
  ]);
});

test("a patch is divided into its files, whatever their names and lines", () => {
  const patch = [
    'diff --git "a/caf\\303\\251 \\"x\\".js" "b/caf\\303\\251 \\"x\\".js"\n--- a\n+++ b\n@@ -1,2 +1 @@\n--- not a header\n-b\n+diff --git a/x b/x\n',
    "diff --git a/a b/c b/a b/c\nGIT binary patch\nliteral 1\n+abc\n",
    'diff --git a/old "b/n\\303\\251w"\nrename from old\nrename to "n\\303\\251w"\n',
  ];
  expect(filesOfPatch(Buffer.from(patch.join("")))).toMatchObject([
    { path: 'café "x".js', added: 1, removed: 2 },
    { path: "a b/c", added: 0, hunks: "" },
    { path: "néw", from: "old" },
  ]);
});

test.each([
  ["Bash", { command: "ls", description: "d" }, { as: "command", text: "ls" }],
  ["command_execution", { command: "/bin/bash -lc 'ls -a'" }, { as: "command", text: "ls -a" }],
  [
    "command_execution",
    { command: `/bin/bash -lc "echo \\"it's\\""` },
    { as: "command", text: `echo "it's"` },
  ],
  ["command_execution", { command: `/bin/sh -c 'a'"'"'b'` }, { as: "command", text: `/bin/sh -c 'a'"'"'b'` }],
  [
    "Edit",
    { file_path: "f", old_string: "a", new_string: "" },
    { as: "edit", path: "f", before: "a", after: "" },
  ],
  ["edit", { filePath: "f", content: "a" }, { as: "edit", path: "f", after: "a" }],
  ["apply_patch", "*** Begin Patch\n+a", { as: "patch", text: "*** Begin Patch\n+a" }],
  [
    "Grep",
    { pattern: "x", path: "src", n: 1 },
    { as: "tool", tool: "Grep", text: "pattern: x\npath: src\nn: 1" },
  ],
])("a call of %s with %j", (tool, input, action) => {
  expect(actionOf(tool, input)).toEqual(action);
});
