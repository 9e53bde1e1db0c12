import { z } from "zod";
import { doubtsOf, isWeak, type Result, type RunInfo } from "./records.js";
import { mean, sum } from "./statistics/normal.js";
import { passInK, passRate, type Score } from "./statistics/rates.js";

const USUAL_K = [1, 2, 3, 4, 5, 10, 20, 50, 100];

export const intervalSchema = z.object({ low: z.number(), high: z.number() });

const spendingSchema = z.object({
  total: z
    .number()
    .nullable()
    .describe(
      "Of all attempts that reported it, those left out too. A cost also includes work that was interrupted or done again. Null if none did.",
    ),
  perAttempt: z.number().nullable().describe("Over the attempts that count and reported it."),
  perSolved: z.number().nullable().describe("What those attempts spent, divided by their passes."),
  leftOut: z
    .number()
    .optional()
    .describe("The part of the total that left-out attempts spent. Absent when they spent nothing."),
  unknown: z.int().describe("Attempts in which an agent ran and did not report it."),
});

export const tallySchema = z.object({
  total: z.int(),
  passed: z.int(),
  failed: z.int(),
  excluded: z.int().describe("Failures that are not the agent's, and so stay out of the pass rate."),
  weakPasses: z.int().describe("Passes that rest on weaker evidence."),
  flaggedPasses: z
    .int()
    .optional()
    .describe("Passes that a probe doubts. They are in the rate. Absent when there is none."),
  tasks: z.int().describe("Tasks with an attempt that counts."),
  passRate: z.number().nullable().describe("The mean of those tasks' pass rates. Null when there is none."),
  interval: intervalSchema.nullable().describe("95%, with the task as the unit."),
  passInK: z
    .array(
      z.object({
        k: z.int(),
        tasks: z.int(),
        any: z.number(),
        all: z.number(),
        overAll: z
          .object({ any: z.number(), all: z.number() })
          .optional()
          .describe(
            "Where some tasks have fewer attempts: the same over all tasks, each with as many as it has.",
          ),
      }),
    )
    .describe("`any` is pass@k and `all` is pass^k, over the tasks that have k attempts."),
  cost: spendingSchema.extend({ estimated: z.boolean() }).describe("In US dollars."),
  time: spendingSchema.describe("The agent's own time, in milliseconds."),
  footprint: z
    .object({
      files: z.number(),
      lines: z.number(),
      timesReference: z.number().nullable().describe("Their lines over those of their references."),
      beyond: z.int().describe("Passes that change a file which the reference leaves alone."),
    })
    .optional()
    .describe("The mean size of a patch that passed, without its tests."),
});

export type Tally = z.infer<typeof tallySchema>;

/** Only attempts that pass or are blamed on the agent enter a rate. */
export const counts = ({ passed, blame }: Result): boolean => passed || blame === "agent";

export function tally(results: readonly Result[], kind: RunInfo["kind"], discardedUsd = 0): Tally {
  const counted = kind === "readiness" ? results : results.filter(counts);
  const passes = results.filter(({ passed }) => passed);
  const scores = [...scoresOf(counted).values()];
  const estimate = scores.length > 0 ? passRate(scores) : undefined;
  const trials = scores.reduce((most, { of }) => Math.max(most, of), 0);
  const cost = spending(results, ({ agentRun }) => agentRun?.cost?.usd);
  return {
    total: results.length,
    passed: passes.length,
    failed: results.length - passes.length,
    excluded: results.length - counted.length,
    weakPasses: passes.filter(isWeak).length,
    ...flaggedPassesIn(results),
    tasks: scores.length,
    passRate: estimate?.rate ?? null,
    interval: estimate?.interval ?? null,
    passInK: [...USUAL_K.filter((k) => k < trials), ...(trials > 0 ? [trials] : [])].map((k) =>
      passInK(scores, k),
    ),
    cost: {
      ...cost,
      total: discardedUsd > 0 ? (cost.total ?? 0) + discardedUsd : cost.total,
      estimated: results.some(({ agentRun }) => agentRun?.cost?.estimated),
    },
    time: spending(results, ({ agentRun }) => agentRun?.durationMs),
    ...footprintOf(passes),
  };
}

function footprintOf(passes: readonly Result[]): Pick<Tally, "footprint"> {
  const all = passes.flatMap(({ footprint }) => footprint ?? []);
  if (all.length === 0) return {};
  const compared = all.filter(({ reference }) => reference);
  const needed = sum(compared.map(({ reference }) => reference?.lines ?? 0));
  return {
    footprint: {
      files: mean(all.map(({ files }) => files)),
      lines: mean(all.map(({ lines }) => lines)),
      timesReference: needed > 0 ? sum(compared.map(({ lines }) => lines)) / needed : null,
      beyond: all.filter(({ beyond }) => beyond?.files).length,
    },
  };
}

/** Whether it has a rate on fewer than half as many tasks as another agent has. */
export function barelyRan({ tasks }: Tally, byAgent: Record<string, Tally>): boolean {
  return tasks > 0 && Object.values(byAgent).some((other) => other.tasks > 2 * tasks);
}

/** The best first. One that barely ran comes after those that did, since its rate is of other tasks. */
export function ranked(byAgent: Record<string, Tally>): [string, Tally][] {
  const rank = (each: Tally): number => (each.passRate ?? -3) - 2 * Number(barelyRan(each, byAgent));
  return Object.entries(byAgent).sort(([, a], [, b]) => rank(b) - rank(a));
}

export function flaggedPassesIn(results: readonly Result[]): Pick<Tally, "flaggedPasses"> {
  const { length } = results.filter((result) => doubtsOf(result).length > 0);
  return length > 0 ? { flaggedPasses: length } : {};
}

/** By task. */
export function scoresOf(results: readonly Result[]): Map<string, Score> {
  const scores = new Map<string, Score>();
  for (const { taskId, passed } of results) {
    const before = scores.get(taskId) ?? { passed: 0, of: 0 };
    scores.set(taskId, { passed: before.passed + Number(passed), of: before.of + 1 });
  }
  return scores;
}

function spending(
  results: readonly Result[],
  amountOf: (result: Result) => number | undefined,
): Tally["time"] {
  const known = results.filter((result) => amountOf(result) !== undefined);
  const counted = known.filter(counts);
  const spent = (group: readonly Result[]): number => sum(group.map((result) => amountOf(result) ?? 0));
  const each = (among: number): number | null => (among === 0 ? null : spent(counted) / among);
  const leftOut = spent(known.filter((result) => !counts(result)));
  return {
    ...(leftOut > 0 && { leftOut }),
    total: known.length === 0 ? null : spent(known),
    perAttempt: each(counted.length),
    perSolved: each(counted.filter(({ passed }) => passed).length),
    unknown: results.filter(({ agentRun }) => agentRun).length - known.length,
  };
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string | null): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}
