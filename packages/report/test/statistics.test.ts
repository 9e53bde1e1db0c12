import { expect, test } from "vitest";
import { seeded } from "../../../tooling/bench/made-up-run.mjs";
import { normalCdf, normalQuantile } from "../src/statistics/normal.js";
import { detectableGap, difference, holm, permutationTest } from "../src/statistics/paired.js";
import { passInK, passRate } from "../src/statistics/rates.js";

const [WON, LOST] = [
  { passed: 1, of: 1 },
  { passed: 0, of: 1 },
];
const times = (n, value) => Array(n).fill(value);
const rounded = ({ low, high }, digits) => [low, high].map((end) => Number(end.toFixed(digits)));

test("the normal distribution has its tabled values", () => {
  expect([normalCdf(1), normalCdf(-3), normalQuantile(0.975), normalQuantile(0.8)]).toEqual(
    [0.841345, 0.00135, 1.959964, 0.841621].map((value) => expect.closeTo(value, 5)),
  );
});

// Newcombe (1998), Statistics in Medicine 17, 857: the score method.
test.each([
  [81, 263, [0.2553, 0.3662]],
  [15, 148, [0.0624, 0.1605]],
  [0, 20, [0, 0.1611]],
  [1, 29, [0.0061, 0.1718]],
])("with one trial, %i of %i has Wilson's interval", (passed, of, interval) => {
  expect(rounded(passRate([...times(passed, WON), ...times(of - passed, LOST)]).interval, 4)).toEqual(
    interval,
  );
});

test("trials that only repeat each other do not narrow the interval, and a task weighs the same however often it ran", () => {
  const tenfold = [...times(6, { passed: 10, of: 10 }), ...times(4, { passed: 0, of: 10 })];
  expect(rounded(passRate(tenfold).interval, 8)).toEqual(
    rounded(passRate([...times(6, WON), ...times(4, LOST)]).interval, 8),
  );
  expect(passRate([{ passed: 9, of: 9 }, LOST]).rate).toBe(0.5);
});

test("pass@k and pass^k are the shares of all draws of k attempts", () => {
  // Of the 252 ways to draw 5 of 10, 21 miss all 3 passes. Of the 45 ways to draw 2, 3 are both passes.
  expect(passInK([{ passed: 3, of: 10 }, WON], 5)).toEqual({
    k: 5,
    tasks: 1,
    any: expect.closeTo(1 - 21 / 252, 12),
    all: 0,
    overAll: { any: expect.closeTo(1 - 21 / 504, 12), all: 0.5 },
  });
  expect(passInK([{ passed: 3, of: 10 }], 2).all).toBeCloseTo(3 / 45, 12);
});

// Fagerland, Lydersen and Laake (2014), Statistics in Medicine 33, 2850: the airway hyperresponsiveness table.
test("with one trial, the test is McNemar's and the interval is Bonett and Price's", () => {
  const pairs = [[WON, WON], [LOST, WON], ...times(7, [WON, LOST]), ...times(12, [LOST, LOST])];
  expect([permutationTest(pairs).toFixed(4), rounded(difference(pairs).interval, 3)]).toEqual([
    "0.0703",
    [-0.508, -0.013],
  ]);
});

test("the permutation test agrees with trying every swap, and with the normal curve for many tasks", () => {
  const gaps = [3, -1, 2, 2, 0, 1, -3, 3, 1, 2];
  const totals = gaps.reduce((sums, gap) => sums.flatMap((sum) => [sum + gap, sum - gap]), [0]);
  const pairs = gaps.map((gap) => [-gap, gap].map((side) => ({ passed: Math.max(0, side), of: 3 })));
  expect(permutationTest(pairs)).toBeCloseTo(totals.filter((sum) => Math.abs(sum) >= 10).length / 1024, 12);
  expect(permutationTest([...times(5100, [WON, LOST]), ...times(4900, [LOST, WON])])).toBeCloseTo(
    2 * normalCdf(-1.99),
    4,
  );
});

test("Holm's correction steps down, and keeps the order", () => {
  expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02].map((p) => expect.closeTo(p, 12)));
});

/** Tasks are from easy to hard, and each agent's true rate is the mean chance over all possible tasks. */
function simulate({ tasks, trials, power }, gaps, look) {
  const random = seeded(tasks * 100 + trials);
  const score = (chance) => ({ of: trials, passed: times(trials, 0).filter(() => random() < chance).length });
  const hits = Array.from({ length: 1000 }, () => {
    const chances = Array.from({ length: tasks }, () => random() ** power);
    const truth = 1 / (power + 1);
    return look(
      gaps.map((gap) => chances.map((chance) => score(chance + ((1 - chance) * gap) / (1 - truth)))),
      truth,
    );
  });
  return hits.filter(Boolean).length / hits.length;
}
const zip = (a, b) => a.map((score, i) => [score, b[i]]);
const covers = ({ low, high }, truth) => low <= truth && truth <= high;

test.each([
  { tasks: 10, trials: 5, power: 1 },
  { tasks: 30, trials: 1, power: 1 },
  { tasks: 30, trials: 3, power: 4 },
  { tasks: 100, trials: 3, power: 2 },
])(
  "simulated, $tasks tasks × $trials: intervals cover about 95%, and equals have a winner at most 5% of the time",
  (shape) => {
    const seen = {
      rate: simulate(shape, [0], ([a], truth) => covers(passRate(a).interval, truth)),
      gap: simulate(shape, [0, 0.15], ([a, b]) => covers(difference(zip(a, b)).interval, 0.15)),
      two: simulate(shape, [0, 0], ([a, b]) => permutationTest(zip(a, b)) <= 0.05),
      three: simulate(
        shape,
        [0, 0, 0],
        ([a, b, c]) => Math.min(...holm([zip(a, b), zip(a, c), zip(b, c)].map(permutationTest))) <= 0.05,
      ),
    };
    for (const coverage of [seen.rate, seen.gap]) expect(Math.abs(coverage - 0.955)).toBeLessThan(0.03);
    expect(Math.max(seen.two, seen.three)).toBeLessThanOrEqual(0.055);
  },
);

test.each([
  { tasks: 60, trials: 1, power: 2 },
  { tasks: 40, trials: 3, power: 2 },
])(
  "simulated, $tasks tasks × $trials: a gap of the size that is called detectable is found about four times in five",
  (shape) => {
    const claims = [];
    simulate(shape, [0, 0], ([a, b]) => claims.push(detectableGap(zip(a, b), 1)));
    const found = simulate(shape, [0, claims.sort()[500]], ([a, b]) => permutationTest(zip(a, b)) <= 0.05);
    expect(Math.abs(found - 0.8)).toBeLessThan(0.07);
  },
);
