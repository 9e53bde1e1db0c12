import { expect, test } from "vitest";
import { seeded } from "../../../tooling/bench/made-up-run.mjs";
import { decide } from "../src/decision.js";
import { buildReport, compareRuns, formatComparisonText, warnOfFewTasks } from "../src/index.js";
import { lesserIn } from "../src/measures.js";
import { difference, permutationTest, tasksToSettle } from "../src/statistics/paired.js";
import { ratioOfTotals } from "../src/statistics/ratio.js";
import { scored } from "./helpers.js";

const words = (...parts) => parts.map(([count, word]) => `${word} `.repeat(count)).join("");

/** Tasks differ in what they cost, and each agent pays its own multiple of that. */
function priced(agents, prices) {
  const run = scored(agents);
  const results = run.results.map((result, i) => ({
    ...result,
    footprint: { files: 1, lines: 10 * prices[result.agent] },
    agentRun: {
      driver: "command",
      stopReason: "completed",
      summary: "",
      model: `${result.agent}-model`,
      durationMs: 1000,
      tokens: { input: 900, cached: 0, output: 100 },
      cost: {
        usd: prices[result.agent] * (1 + (Number(result.taskId.slice(1)) % 3)) + (i % 2) / 1e4,
        estimated: false,
      },
    },
  }));
  return { ...run, results };
}

const CLOSE = { dear: words([38, 1], [2, 1], [2, 0], [8, 0]), cheap: words([38, 1], [2, 0], [2, 1], [8, 0]) };
const CLEAR = { dear: words([18, 1], [2, 0]), cheap: words([8, 1], [12, 0]) };

test.each([
  [CLOSE, { dear: 4, cheap: 1 }, {}, "cheap is no worse than dear by more than 10 points, and 75% cheaper."],
  [
    CLOSE,
    { dear: 1, cheap: 1 },
    {},
    "cheap is no worse than dear by more than 10 points, with no clear difference in cost.",
  ],
  [
    CLOSE,
    { dear: 4, cheap: 1 },
    { baseline: "cheap" },
    "dear is no worse than cheap by more than 10 points, and costs 4 times as much.",
  ],
  [CLEAR, { dear: 1.5, cheap: 1 }, {}, "dear is better than cheap by 50 points, and costs 50% more."],
  [
    CLEAR,
    { dear: 2, cheap: 1 },
    { baseline: "dear" },
    "cheap is worse than dear by 50 points, and 50% cheaper.",
  ],
  [
    { dear: "1 1 0", cheap: "1 0 0" },
    { dear: 2, cheap: 1 },
    {},
    "cheap cannot be told from dear yet: it may be up to 86 points worse, and 50% cheaper.",
  ],
  [
    { dear: words([40, 0]), cheap: words([40, 0]) },
    { dear: 2, cheap: 1 },
    {},
    "Neither cheap nor dear passed any task.",
  ],
])("a comparison ends in a decision %#", (agents, prices, options, sentence) => {
  expect(compareRuns(priced(agents, prices), options).pairs[0].decision.sentence).toBe(sentence);
});

test("a saving that is known for only some tasks says so", () => {
  const run = priced(CLOSE, { dear: 4, cheap: 1 });
  for (const { taskId, agentRun } of run.results) if (taskId.length > 2) delete agentRun.cost;
  expect(compareRuns(run).pairs[0].decision.sentence).toMatch(
    /75% cheaper in the 10 tasks whose cost is known\.$/,
  );
});

test("each measure is paired by task, and the size of patches only where both passed", () => {
  const comparison = compareRuns(priced(CLEAR, { dear: 2, cheap: 1 }));
  expect(comparison.pairs[0].measures).toMatchObject({
    cost: { tasks: 20, ratio: expect.closeTo(0.5, 3) },
    time: { first: 1000, second: 1000, ratio: 1 },
    tokens: { first: 1000, ratio: 1 },
    patchLines: { tasks: 8, first: 20, second: 10 },
  });
  expect(formatComparisonText(comparison)).toMatch(/Patch lines +20 +10 +0\.5× +0\.5-0\.5 +8\n/);
});

test("a baseline leaves only its own pairs to correct for, and has to exist", () => {
  const run = scored({ a: words([7, 1]), b: words([7, 0]), c: words([7, 1]), d: words([7, 1]) });
  const outcome = (options) =>
    compareRuns(run, options).pairs.map(
      ({ first, second, better }) => `${first.agent}${second.agent} ${better}`,
    );
  expect(outcome({})[0]).toBe("ab null");
  expect(outcome({ baseline: "b" })).toEqual(["ba second", "bc second", "bd second"]);
  expect(() => outcome({ baseline: "e" })).toThrow('no agent named "e"');
});

test("a margin that is met leaves nothing to settle", () => {
  const settle = (margin) => compareRuns(scored(CLOSE), { margin }).pairs[0].decision;
  expect(settle(0.1).toSettle).toBeNull();
  expect(settle(0.05).advice).toMatch(
    /^About \d{3} more tasks would settle whether cheap is within 5 points\.$/,
  );
});

test.each([
  [
    { dear: "1 0" },
    "dear passed 50% of 2 tasks, at $6.00 an attempt; the true rate is probably between 9% and 91%.",
  ],
  [
    { ...CLOSE, poor: words([50, 0]) },
    "Of 3 agents, cheap is no worse than dear by more than 10 points, and 75% cheaper.",
  ],
  [{ ...CLEAR, poor: "1 ! !" }, "dear is better than cheap by 50 points, and costs 4 times as much."],
  [{ dear: "! !" }, "No attempt counts, so the run shows nothing of any agent."],
])("a report leads with the decision %#", (agents, decision) => {
  expect(buildReport(priced(agents, { dear: 4, cheap: 1, poor: 0.1 })).summary.lead.decision).toBe(decision);
});

test.each([
  [
    5,
    1,
    2,
    /^With 5 tasks, this run can show no gap between agents\. A gap of 20 points takes about \d\d tasks\.$/,
  ],
  [20, 3, 2, /would show only a gap of about \d\d points/],
  [200, 1, 2, undefined],
  [2, 1, 1, undefined],
])("a plan of %i tasks, %i trials and %i agents", (tasks, trials, agents, warning) => {
  expect(warnOfFewTasks(tasks, trials, agents)).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

const ROUNDS = 1000;
const share = (happens) => Array.from({ length: ROUNDS }).filter(happens).length / ROUNDS;

/** One trial on each task. The first alone passes a share `lost` of them, and the second alone a share `won`. */
const drawPairs = (random, tasks, lost, won) =>
  Array.from({ length: tasks }, () => {
    const draw = random();
    return [draw < lost || draw >= lost + won, draw >= lost].map((passed) => ({
      passed: Number(passed),
      of: 1,
    }));
  });

test.each([
  [5, 1],
  [20, 1],
  [20, 0.25],
  [100, 0.25],
])(
  "on %i tasks with skewed costs, the range of a ratio of %d holds, and equal costs are seldom told apart",
  (tasks, ratio) => {
    const random = seeded(tasks);
    const skewed = (spread) =>
      Math.exp(spread * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
    const covered = share(() => {
      const sizes = Array.from({ length: tasks }, () => skewed(0.8));
      const found = ratioOfTotals(sizes.map((size) => [size * skewed(0.5), ratio * size * skewed(0.5)]));
      return ratio === 1
        ? lesserIn(found) === undefined
        : found.interval.low <= ratio && ratio <= found.interval.high;
    });
    expect(covered).toBeGreaterThan(0.91);
    expect(covered).toBeLessThan(0.98);
  },
);

test.each([
  [10, 0.2, 0.05],
  [30, 0.15, 0.05],
  [100, 0.1, 0],
  [100, 0.25, 0.15],
])('on %i tasks, "no worse by more than" is seldom untrue (%d lost, %d won)', (tasks, lost, won) => {
  const random = seeded(tasks);
  const facts = {
    labels: { first: "a", second: "b" },
    better: null,
    measures: {},
    isAboutSecond: true,
    margin: 1,
    tests: 1,
  };
  expect(
    share(() => decide(drawPairs(random, tasks, lost, won), facts).atMostWorse < lost - won - 1e-9),
  ).toBeLessThan(0.06);
});

test.each([
  [0.1, 0.1, "margin"],
  [0.05, 0.1, "margin"],
  [0.25, 0.1, "gap"],
])(
  "as many more tasks as are advised settle it about four times in five (%d lost, %d won)",
  (lost, won, question) => {
    const [random, pair] = [
      seeded(1),
      (first, second) => [first, second].map((passed) => ({ passed, of: 1 })),
    ];
    const sofar = Array.from({ length: 20 }, (_, i) =>
      pair(Number(i < 20 * lost || i >= 20 * (lost + won) - 1e-9), Number(i >= 20 * lost)),
    );
    const advice = tasksToSettle(sofar, 0.1, 1);
    const settled = share(() => {
      const all = [...sofar, ...drawPairs(random, advice.moreTasks, lost, won)];
      return question === "gap" ? permutationTest(all) <= 0.05 : difference(all).interval.low >= -0.1;
    });
    expect(advice.question).toBe(question);
    expect(settled).toBeGreaterThan(0.78);
    expect(settled).toBeLessThan(0.98);
  },
);
