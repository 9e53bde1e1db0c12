import { mean, sum, Z95 } from "./normal.js";
import type { Interval } from "./rates.js";

/** Student's t for a 95% interval, by the first terms of its expansion around the normal quantile. */
function t95(degrees: number): number {
  const z = Z95;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return z + sum(terms.map((term, i) => term / degrees ** (i + 1)));
}

/**
 * The second's total over the first's, for amounts on the same tasks. The 95% interval is the jackknife's, on the
 * logarithm, since a few tasks often make most of a total. It takes three tasks.
 */
export function ratioOfTotals(pairs: readonly (readonly [first: number, second: number])[]): {
  ratio: number | null;
  interval: Interval | null;
} {
  const [first, second] = [sum(pairs.map(([a]) => a)), sum(pairs.map(([, b]) => b))];
  if (first <= 0) return { ratio: null, interval: null };
  const ratio = second / first;
  const without = pairs.map(([a, b]) => Math.log((second - b) / (first - a)));
  if (pairs.length < 3 || !without.every(Number.isFinite)) return { ratio, interval: null };
  const centre = mean(without);
  const error = Math.sqrt((pairs.length - 1) * mean(without.map((each) => (each - centre) ** 2)));
  const factor = Math.exp(t95(pairs.length - 1) * error);
  return { ratio, interval: { low: ratio / factor, high: ratio * factor } };
}
