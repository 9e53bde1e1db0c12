import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Uniform numbers from a seed. */
export function seeded(seed) {
  let state = BigInt(seed);
  return () =>
    Number((state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n)) >> 32n) /
    2 ** 32;
}

const AGENTS = [
  { name: "large", skill: 0.72, usd: 0.92, seconds: 210 },
  { name: "medium+notes", skill: 0.62, usd: 0.38, seconds: 150 },
  { name: "medium", skill: 0.5, usd: 0.33, seconds: 140 },
  { name: "small", skill: 0.26, usd: 0.07, seconds: 60 },
];
const FAILURES = [
  "test_failed",
  "test_failed",
  "test_failed",
  "test_failed",
  "build_failed",
  "agent_run_failed",
  "noop_diff",
];
const patchOf = (line) =>
  `diff --git a/src/span.js b/src/span.js\n--- a/src/span.js\n+++ b/src/span.js\n@@ -1,3 +1,3 @@\n export function span(from, to) {\n-  return to - from;\n+  ${line}\n }\n`;

/** Writes a run of made-up results, for four agents, to try reports on. `text` is in every text from outside. */
export function madeUpRun(dir, { tasks: count, trials, steps = 2, text = "" }) {
  const random = seeded(8);
  const repos = ["api", "web", "billing"];
  const tasks = Array.from({ length: count }, (_, i) => ({
    id: `fix-${101 + i}${text}`,
    repo: repos[i % 3] + text,
  }));
  const put = (folder, files) => {
    mkdirSync(join(dir, folder), { recursive: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, folder, name), content);
  };
  const lines = (records) =>
    records.map((record) => `${JSON.stringify({ formatVersion: 1, ...record })}\n`).join("");
  const results = tasks.flatMap(({ id, repo }, i) => {
    const hardness = 0.6 * random();
    if (text === "") put(`tasks/${id}`, { "reference.diff": patchOf("return Math.abs(to - from);") });
    return AGENTS.flatMap(({ name, skill, usd, seconds }, j) =>
      Array.from({ length: trials }, (_, trial) => {
        const refused = random() < 0.015;
        const passed = !refused && hardness + 0.4 * random() < skill;
        const category = passed
          ? null
          : refused
            ? "agent_run_failed"
            : FAILURES[Math.floor(random() * FAILURES.length)];
        const [folder, durationMs] = [
          `attempts/t${i}/a${j}/${trial + 1}`,
          Math.round(seconds * 1000 * (0.5 + random())),
        ];
        const events = [
          [0, { type: "attempt_started" }],
          [900, { type: "phase_ended", phase: "workspace", durationMs: 900 }],
          [2000, { type: "message", text: `I will read the source first.${text}` }],
          ...Array.from({ length: steps }, () => [
            [
              3000,
              { type: "tool_call", callId: "1", tool: "shell", input: { command: `cat src/span.js${text}` } },
            ],
            [
              3100,
              {
                type: "tool_result",
                callId: "1",
                isError: false,
                output: `export function span(from, to) {\n  return to - from;\n}${text}`,
              },
            ],
          ]).flat(),
          [900 + durationMs, { type: "phase_ended", phase: "agent", durationMs }],
          [12_900 + durationMs, { type: "phase_ended", phase: "test", durationMs: 12_000 }],
        ];
        put(folder, {
          "prompt.md": `span(4, 1) returns -3. It should be 3.${text}`,
          "patch.diff": patchOf(passed ? "return Math.abs(from - to);" : `return from - to;${text}`),
          "log.jsonl": lines(
            events.map(([at, event], seq) => ({
              attemptId: "x",
              seq,
              time: new Date(at).toISOString(),
              mode: "dry_run",
              ...event,
            })),
          ),
        });
        return {
          taskId: id,
          repo,
          agent: name + text,
          trial: trial + 1,
          mode: "dry_run",
          changedFiles: ["src/span.js"],
          flags: [],
          folder,
          passed,
          category,
          blame: passed ? null : refused ? "provider" : "agent",
          confined: true,
          evidence: "per_test",
          reason: (passed ? "Every required test passed." : "1 of 41 required tests did not pass.") + text,
          tests: {
            failToPass: { passed: 1, total: 1 },
            notRunToPass: { passed: 0, total: 0 },
            passToPass: { passed: passed ? 40 : 39, total: 40 },
            failures: passed
              ? []
              : [
                  {
                    id: `test/span.test.js > counts up${text}`,
                    status: "failed",
                    message: `-3 !== 3${text}`,
                  },
                ],
          },
          agentRun: {
            driver: "command",
            stopReason: "completed",
            summary: text,
            durationMs,
            cost: { usd: usd * (0.5 + random()), estimated: false },
          },
        };
      }),
    );
  });
  const agents = AGENTS.map(({ name }) => ({ name: name + text, driver: "command" }));
  const run = {
    kind: "execution",
    startedAt: "2026-01-01T09:00:00.000Z",
    suite: `made-up.yaml${text}`,
    mode: "dry_run",
    planned: results.length,
    tasks,
    agents,
  };
  put(".", {
    "run.jsonl": lines([
      { type: "run_started", run },
      ...(text ? [{ type: "warning", text }] : []),
      ...results.map((result) => ({ type: "result", result })),
      { type: "run_ended", ending: "completed" },
    ]),
  });
  return results;
}
