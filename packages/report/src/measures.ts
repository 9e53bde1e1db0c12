import { z } from "zod";
import type { Result } from "./records.js";
import { mean } from "./statistics/normal.js";
import { ratioOfTotals } from "./statistics/ratio.js";
import { counts, groupBy, intervalSchema } from "./tally.js";

const measureSchema = z.object({
  tasks: z.int().describe("Tasks in which it is known for both."),
  first: z.number().describe("The mean for an attempt, with each task weighing the same."),
  second: z.number(),
  ratio: z.number().nullable().describe("The second's over the first's."),
  interval: intervalSchema.nullable().describe("95%, for the ratio. Null with fewer than three tasks."),
});

export const measuresSchema = z
  .object({
    cost: measureSchema.describe("In US dollars."),
    time: measureSchema.describe("In milliseconds."),
    tokens: measureSchema.describe("Input and output together."),
    patchLines: measureSchema.describe("Added and removed, without tests, in the tasks that both passed."),
  })
  .partial();

export type Measures = z.infer<typeof measuresSchema>;
export type Measure = z.infer<typeof measureSchema>;
/** One agent's mean of each measure, by task. */
export type Amounts = Record<keyof Measures, Map<string, number>>;

const AMOUNTS: Record<keyof Measures, (result: Result) => number | undefined> = {
  cost: ({ agentRun }) => agentRun?.cost?.usd,
  time: ({ agentRun }) => agentRun?.durationMs,
  tokens: ({ agentRun }) => agentRun?.tokens && agentRun.tokens.input + agentRun.tokens.output,
  // An agent that gives up has the smallest patch of all.
  patchLines: ({ passed, footprint }) => (passed ? footprint?.lines : undefined),
};
const NAMES = Object.keys(AMOUNTS) as (keyof Measures)[];

export function amountsOf(results: readonly Result[]): Amounts {
  const byTask = [...groupBy(results.filter(counts), ({ taskId }) => taskId)];
  const meansOf = (name: keyof Measures): Map<string, number> =>
    new Map(
      byTask.flatMap(([id, own]) => {
        const known = own.flatMap((result) => AMOUNTS[name](result) ?? []);
        return known.length > 0 ? [[id, mean(known)] as const] : [];
      }),
    );
  return Object.fromEntries(NAMES.map((name) => [name, meansOf(name)])) as Amounts;
}

/** A measure that no task has for both is absent. */
export function compareAmounts(first: Amounts, second: Amounts): Measures {
  const measures: Measures = {};
  for (const name of NAMES) {
    const pairs = [...first[name]].flatMap(([id, a]) => {
      const b = second[name].get(id);
      return b === undefined ? [] : [[a, b] as const];
    });
    if (pairs.length > 0)
      measures[name] = {
        tasks: pairs.length,
        first: mean(pairs.map(([a]) => a)),
        second: mean(pairs.map(([, b]) => b)),
        ...ratioOfTotals(pairs),
      };
  }
  return measures;
}

/** The side that spends less, where chance does not explain that. */
export function lesserIn(measure: Measure | undefined): "first" | "second" | undefined {
  if (!measure?.interval) return undefined;
  return measure.interval.high < 1 - 1e-9 ? "second" : measure.interval.low > 1 + 1e-9 ? "first" : undefined;
}
