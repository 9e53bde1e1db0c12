import { mean, normalCdf, normalQuantile, sum, Z95 } from "./normal.js";
import { type Interval, rateOf, type Score } from "./rates.js";

/** Two agents' scores on one task. */
export type Pair = readonly [first: Score, second: Score];

export const ALPHA = 0.05;
const POWER = 0.8;
/** Rates out of up to six trials are whole multiples of a sixtieth. Rounding others leaves the test valid. */
const GRID = 60;
const MOST_STEPS = 2e7;

const differencesOf = (pairs: readonly Pair[]): number[] => pairs.map(([a, b]) => rateOf(b) - rateOf(a));
/** One over the number of trials, on average. */
const noiseOf = (pairs: readonly Pair[]): number => mean(pairs.flat().map(({ of }) => 1 / of));
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * Second minus first, with a 95% interval. Two made-up tasks, one won by each, keep the interval honest when few
 * tasks differ; with one trial this is Bonett and Price's.
 */
export function difference(pairs: readonly Pair[]): { difference: number; interval: Interval } {
  const differences = differencesOf(pairs);
  const madeUp = Math.sqrt(noiseOf(pairs));
  const padded = [...differences, madeUp, -madeUp];
  const centre = mean(padded);
  const margin = Z95 * Math.sqrt(mean(padded.map((each) => (each - centre) ** 2)) / padded.length);
  const observed = mean(differences);
  return {
    difference: observed,
    interval: {
      low: Math.max(-1, Math.min(observed, centre - margin)),
      high: Math.min(1, Math.max(observed, centre + margin)),
    },
  };
}

/**
 * The two-sided p-value of a permutation test that swaps the agents within each task. With one trial it is McNemar's
 * exact test. All permutations are counted, unless so many tasks differ that the normal curve is as good.
 */
export function permutationTest(pairs: readonly Pair[]): number {
  const signed = differencesOf(pairs)
    .map((each) => Math.sign(each) * Math.round(Math.abs(each) * GRID))
    .filter((each) => each !== 0);
  if (signed.length === 0) return 1;
  const unit = signed.map(Math.abs).reduce(gcd);
  const steps = signed.map((each) => Math.abs(each) / unit);
  const gap = Math.abs(sum(signed)) / unit;
  const smaller = (sum(steps) - gap) / 2;
  if (steps.length * smaller > MOST_STEPS)
    return Math.min(1, 2 * normalCdf(-(gap - 1) / Math.sqrt(sum(steps.map((step) => step ** 2)))));
  // The chance of each total that the losing side could have.
  const chances = new Float64Array(smaller + 1).fill(1, 0, 1);
  for (const step of steps)
    for (let total = smaller; total >= 0; total--)
      chances[total] = ((chances[total] ?? 0) + (total >= step ? (chances[total - step] ?? 0) : 0)) / 2;
  return Math.min(1, 2 * sum([...chances]));
}

/** Holm's correction: the chance of any false winner among all the tests stays at most alpha. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let highest = 0;
  for (const [rank, [i, p]] of [...pValues.entries()].sort(([, a], [, b]) => a - b).entries())
    adjusted[i] = highest = Math.min(1, Math.max(highest, p * (pValues.length - rank)));
  return adjusted;
}

/** The smallest true gap, in whole points, that these tasks would show four times in five. Null if there is none. */
export function detectableGap(
  pairs: readonly Pair[],
  tests: number,
  supposedVariance?: number,
): number | null {
  const [tasks, noise] = [pairs.length, noiseOf(pairs)];
  if (2 / 2 ** tasks > ALPHA / tests) return null;
  const [level, power] = [normalQuantile(1 - ALPHA / tests / 2), normalQuantile(POWER)];
  const differences = differencesOf(pairs);
  const variance = supposedVariance ?? mean(differences.map((each) => each ** 2)) - mean(differences) ** 2;
  for (let points = 1; points < 100; points++) {
    const gap = points / 100;
    // A gap makes tasks differ by itself, however well the agents have agreed so far.
    const own = gap * (1 - gap) * noise;
    const square = gap ** 2 + Math.max(own, variance + own / 2);
    const needed = level * Math.sqrt(square) + power * Math.sqrt(square - gap ** 2);
    if ((gap - noise / tasks) * Math.sqrt(tasks) >= needed) return gap;
  }
  return 1;
}

/** What would settle a comparison: to show that the gap is real, or that the second is within the margin. */
export interface Settlement {
  readonly question: "gap" | "margin";
  readonly moreTasks: number;
}

/** The sooner of the two, four times in five, if further tasks are like those so far. */
export function tasksToSettle(pairs: readonly Pair[], margin: number, tests: number): Settlement {
  const [differences, noise] = [differencesOf(pairs), noiseOf(pairs)];
  const gap = mean(differences);
  // With the two made-up tasks, so that agents which have always agreed are not taken to go on so for ever.
  const square = (sum(differences.map((each) => each ** 2)) + 2 * noise) / (pairs.length + 2);
  const spread = Math.sqrt(Math.max(square - gap ** 2, noise / (pairs.length + 2)));
  const power = normalQuantile(POWER);
  const level = normalQuantile(1 - ALPHA / tests / 2);
  const needed = {
    // The exact test asks for about one more task that differs than the normal curve does.
    gap: ((level * Math.sqrt(square) + power * spread) / gap) ** 2 + (2 * noise) / Math.abs(gap),
    margin: gap + margin > 0 ? (((Z95 + power) * spread) / (gap + margin)) ** 2 : Infinity,
  };
  const question = needed.gap < needed.margin ? "gap" : "margin";
  return { question, moreTasks: Math.max(1, Math.ceil(Math.min(needed[question], 1e6)) - pairs.length) };
}
