import type { Result, Run } from "../src/index.js";

export const PASS = { passed: true, category: null, blame: null, reason: "Fine." };

export const result = (taskId, rest): Result => ({
  taskId,
  repo: "r",
  agent: "x",
  trial: 1,
  mode: "dry_run",
  changedFiles: [],
  flags: [],
  ...rest,
});

export function runOf(results, planned = results.length): Run {
  const each = (key) => [...new Set<string>(results.map((one) => one[key]))];
  return {
    info: {
      kind: "execution",
      startedAt: "2026-01-01T00:00:00.000Z",
      suite: "s.yaml",
      mode: "dry_run",
      planned,
      tasks: each("taskId")
        .sort()
        .map((id) => ({ id, repo: "r" })),
      agents: each("agent").map((name) => ({ name, driver: "command" })),
    },
    results,
    warnings: [],
    ending: planned === results.length ? "completed" : undefined,
  };
}

/** For each agent, a word for each task, and in it a sign for each trial: 1 passed, 0 failed, ! left out. */
export function scored(agents: Record<string, string>, rest = {}): Run {
  const failure = (blame) => ({ passed: false, category: "test_failed", blame, reason: "No." });
  const VERDICTS = { 1: PASS, 0: failure("agent"), "!": failure("provider") };
  return runOf(
    Object.entries(agents).flatMap(([agent, words]) =>
      words
        .trim()
        .split(" ")
        .flatMap((word, task) =>
          word
            .split("")
            .map((sign, i) => result(`t${task}`, { agent, trial: i + 1, ...VERDICTS[sign], ...rest })),
        ),
    ),
  );
}
