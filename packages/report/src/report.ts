import type { Ending, Result, RunInfo } from "./records.js";
import type { Run } from "./run-folder.js";

export interface Tally {
  readonly total: number;
  readonly passed: number;
  readonly failed: number;
  /** Failures that are not the agent's, and so stay out of the pass rate. */
  readonly excluded: number;
  /** Null when no attempt counts. */
  readonly passRate: number | null;
  /** How many of the passes rest on weaker evidence. */
  readonly weakPasses: number;
}

export interface Summary extends Tally {
  readonly kind: RunInfo["kind"];
  readonly mode: RunInfo["mode"];
  readonly ending: Ending | "unfinished";
  readonly planned: number;
  /** More than half of what was planned passed. Results that are excluded or missing count as not passed. */
  readonly majorityPassed: boolean;
  readonly byCategory: Readonly<Record<string, number>>;
  readonly byBlame: Readonly<Record<string, number>>;
  readonly byAgent: Readonly<Record<string, Tally>>;
}

export interface Report {
  readonly warnings: readonly string[];
  readonly results: readonly Result[];
  readonly summary: Summary;
}

/** Results come in the suite's order, whatever order they finished in. */
export function buildReport({ info, results: unordered, warnings, ending }: Run): Report {
  const taskOrder = new Map(info.tasks.map(({ id }, i) => [id, i]));
  const agentOrder = new Map<string | null, number>(info.agents.map(({ name }, i) => [name, i]));
  const results = unordered.toSorted(
    (a, b) =>
      (taskOrder.get(a.taskId) ?? 0) - (taskOrder.get(b.taskId) ?? 0) ||
      (agentOrder.get(a.agent) ?? 0) - (agentOrder.get(b.agent) ?? 0) ||
      (a.trial ?? 0) - (b.trial ?? 0),
  );
  const tally = (group: readonly Result[]): Tally => count(group, info.kind);
  const overall = tally(results);
  const summary: Summary = {
    kind: info.kind,
    mode: info.mode,
    ending: ending ?? "unfinished",
    planned: info.planned,
    ...overall,
    majorityPassed: overall.passed * 2 > Math.max(info.planned, overall.total),
    byCategory: groupBy(
      results,
      ({ category }) => category,
      (group) => group.length,
    ),
    byBlame: groupBy(
      results,
      ({ blame }) => blame,
      (group) => group.length,
    ),
    byAgent: groupBy(results, ({ agent }) => agent, tally),
  };
  return { warnings, results, summary };
}

function count(results: readonly Result[], kind: RunInfo["kind"]): Tally {
  const passes = results.filter(({ passed }) => passed);
  const excluded =
    kind === "readiness" ? 0 : results.filter(({ passed, blame }) => !passed && blame !== "agent").length;
  const counted = results.length - excluded;
  return {
    total: results.length,
    passed: passes.length,
    failed: results.length - passes.length,
    excluded,
    passRate: counted === 0 ? null : passes.length / counted,
    weakPasses: passes.filter(({ evidence }) => evidence !== undefined && evidence !== "per_test").length,
  };
}

function groupBy<T>(
  results: readonly Result[],
  keyOf: (result: Result) => string | null,
  sum: (group: Result[]) => T,
): Record<string, T> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const key = keyOf(result);
    if (key === null) continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(result);
  }
  return Object.fromEntries([...groups].map(([key, group]) => [key, sum(group)]));
}
