import { plural } from "@patchproof/text";
import type { Result } from "./records.js";
import { attemptKey, type Run } from "./run-folder.js";
import { sum } from "./statistics/normal.js";
import { groupBy } from "./tally.js";

/** What one attempt cost beyond its result: starts that were interrupted, and work that was dropped and done again. */
export interface Discarded extends Pick<Result, "agent" | "repo"> {
  readonly usd: number;
  readonly unknown: number;
}

/** Less than this is an error of rounding. */
const LEAST_USD = 1e-9;

export function findDiscarded({ info, results, dropped = [], paid = [] }: Run): Discarded[] {
  if (dropped.length + paid.length === 0) return [];
  const repos = new Map(info.tasks.map(({ id, repo }) => [id, repo]));
  const [current, earlier, logged] = [
    groupBy(results, attemptKey),
    groupBy(dropped, attemptKey),
    groupBy(paid, attemptKey),
  ];
  const attempts = new Map([...dropped, ...paid].map((attempt) => [attemptKey(attempt), attempt]));
  return [...attempts].flatMap(([key, { taskId, agent }]) => {
    const [repo, now, log] = [repos.get(taskId), current.get(key) ?? [], logged.get(key)?.[0]];
    const usd = Math.max(log?.usd ?? 0, costOf([...(earlier.get(key) ?? []), ...now])) - costOf(now);
    const unknown = log?.unknown ?? 0;
    return repo !== undefined && (usd > LEAST_USD || unknown > 0) ? [{ agent, repo, usd, unknown }] : [];
  });
}

/** Work that is graded again has a second result, but was paid for once. */
function costOf(results: readonly Result[]): number {
  const distinct = new Map(
    results.map(({ agentRun }) => [`${agentRun?.durationMs ?? ""} ${agentRun?.cost?.usd ?? ""}`, agentRun]),
  );
  return sum([...distinct.values()].map((run) => run?.cost?.usd ?? 0));
}

export function describeDiscarded(discarded: readonly Discarded[]): string[] {
  const [usd, unknown] = [sum(discarded.map((each) => each.usd)), sum(discarded.map((each) => each.unknown))];
  return [
    ...(usd > LEAST_USD
      ? [
          `The total cost includes $${usd.toFixed(2)} for work that was interrupted, or dropped and done again.`,
        ]
      : []),
    ...(unknown > 0
      ? [
          `The total cost leaves out ${plural(unknown, "start")} of an agent, killed before any cost was reported.`,
        ]
      : []),
  ];
}
