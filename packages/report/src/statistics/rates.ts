import { mean, sum, Z95 } from "./normal.js";

/** The attempts at one task that count. There is at least one. */
export interface Score {
  readonly passed: number;
  readonly of: number;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A few tasks can agree by chance, so their spread is weighed with this many tasks whose trials tell nothing new. */
const CAUTION = 2;

export const rateOf = ({ passed, of }: Score): number => passed / of;

/**
 * The mean of the tasks' rates, and Wilson's 95% interval at the effective sample size. That is the number of tasks
 * when a task's trials always agree, and nears the number of attempts when tasks are all equally hard.
 */
export function passRate(scores: readonly Score[]): { rate: number; interval: Interval } {
  const rates = scores.map(rateOf);
  const [rate, tasks] = [mean(rates), rates.length];
  const most = rate * (1 - rate);
  const spread = most === 0 ? 1 : mean(rates.map((each) => (each - rate) ** 2)) / most;
  const size = Math.min(
    (tasks * (tasks + CAUTION)) / (tasks * spread + CAUTION),
    tasks ** 2 / sum(scores.map(({ of }) => 1 / of)),
  );
  const centre = (rate * size + Z95 ** 2 / 2) / (size + Z95 ** 2);
  const margin = (Z95 * Math.sqrt(most * size + Z95 ** 2 / 4)) / (size + Z95 ** 2);
  return {
    rate,
    interval: { low: rate === 0 ? 0 : centre - margin, high: rate === 1 ? 1 : centre + margin },
  };
}

/** The chance that `k` attempts, drawn without replacement, are all among `wanted` of them. */
function allAmong(wanted: number, of: number, k: number): number {
  let chance = 1;
  for (let i = 0; i < k && chance > 0; i++) chance *= Math.max(0, wanted - i) / (of - i);
  return chance;
}

/** Unbiased estimates that any of `k` attempts passes, and that all do, over the tasks that have `k` attempts. */
export function passInK(
  scores: readonly Score[],
  k: number,
): { k: number; tasks: number; any: number; all: number; overAll?: { any: number; all: number } } {
  const over = (some: readonly Score[]): { any: number; all: number } => ({
    any: mean(some.map(({ passed, of }) => 1 - allAmong(of - passed, of, Math.min(k, of)))),
    all: mean(some.map(({ passed, of }) => allAmong(passed, of, Math.min(k, of)))),
  });
  const enough = scores.filter(({ of }) => of >= k);
  return {
    k,
    tasks: enough.length,
    ...over(enough),
    ...(enough.length < scores.length && { overAll: over(scores) }),
  };
}
