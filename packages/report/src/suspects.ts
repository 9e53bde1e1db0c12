import type { Result, RunInfo } from "./records.js";
import { counts, groupBy } from "./tally.js";

const MOST_TESTS = 5;

/** The agents that do real work. The two controls always pass, or always fail. */
export function contendersIn({ agents }: RunInfo): RunInfo["agents"] {
  return agents.filter(({ driver }) => driver !== "reference" && driver !== "noop");
}

/** The tasks that two or more agents worked on and all failed, each time on one same test. Such a test may be unfair. */
export function findSuspects(
  info: RunInfo,
  results: readonly Result[],
): { taskId: string; tests: string[] }[] {
  const names = new Set<string | null>(contendersIn(info).map(({ name }) => name));
  const counted = results.filter((result) => counts(result) && names.has(result.agent));
  return [...groupBy(counted, ({ taskId }) => taskId)].flatMap(([taskId, all]) => {
    if (all.some(({ passed }) => passed)) return [];
    // An attempt that never reached the tests says nothing of them.
    const tested = all.filter(({ tests }) => tests?.failures.length);
    const agentsIn = (some: readonly Result[]): number => new Set(some.map(({ agent }) => agent)).size;
    if (agentsIn(tested) < Math.max(2, agentsIn(all))) return [];
    const [first = [], ...others] = tested.map(({ tests }) => tests?.failures.map(({ id }) => id) ?? []);
    const shared = first.filter((id) => others.every((failures) => failures.includes(id)));
    return shared.length > 0 ? [{ taskId, tests: shared.slice(0, MOST_TESTS) }] : [];
  });
}
