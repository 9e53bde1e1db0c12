import { plural } from "@patchproof/text";
import { z } from "zod";
import { amount, percent } from "./formats/figures.js";
import { lesserIn, type Measures } from "./measures.js";
import { detectableGap, difference, type Pair, tasksToSettle } from "./statistics/paired.js";

/** How much worse an agent may be and still count as good as another, unless the user says. */
export const USUAL_MARGIN = 0.1;
/** A suite that would miss a gap of this size answers few questions. */
const WIDE_GAP = 0.2;

export const decisionSchema = z.object({
  about: z.enum(["first", "second"]).describe("The better one, or else the cheaper one, or else the second."),
  atMostWorse: z.number().describe("How far its pass rate may be below the other's, by the 95% interval."),
  margin: z.number().describe("Within this, it counts as being as good."),
  toSettle: z
    .object({
      question: z
        .enum(["gap", "margin"])
        .describe("To show that the gap is real, or that it is within the margin."),
      moreTasks: z.int().describe("Enough four times in five, if they are like the tasks so far."),
    })
    .nullable()
    .describe("Null when one is better, or is shown to be within the margin."),
  sentence: z.string(),
  advice: z.string().optional().describe("`toSettle` in words."),
});

export type Decision = z.infer<typeof decisionSchema>;

interface Facts {
  readonly labels: Record<Decision["about"], string>;
  readonly better: Decision["about"] | null;
  readonly measures: Measures;
  /** Set where the user has named the first as the baseline. */
  readonly isAboutSecond: boolean;
  readonly margin: number;
  /** How many pairs are compared. */
  readonly tests: number;
}

/** What a team can act on: how much worse one agent may be, and what it saves. There is at least one pair. */
export function decide(
  pairs: readonly Pair[],
  { labels, better, measures, isAboutSecond, margin, tests }: Facts,
): Decision {
  const about = isAboutSecond ? "second" : (better ?? lesserIn(measures.cost) ?? "second");
  const turned = about === "second" ? pairs : pairs.map(([a, b]): Pair => [b, a]);
  const { difference: gap, interval } = difference(turned);
  const atMostWorse = Math.max(0, -interval.low);
  const [name, other] = [labels[about], labels[about === "second" ? "first" : "second"]];
  const points = (share: number): string => plural(Math.max(1, Math.round(Math.abs(share) * 100)), "point");
  // Rounded up, since it is a promise.
  const bound = points(Math.ceil(atMostWorse * 100 - 1e-9) / 100);
  const toSettle = better !== null || atMostWorse <= margin ? null : tasksToSettle(turned, margin, tests);
  const passes =
    better !== null
      ? `${name} is ${better === about ? "better" : "worse"} than ${other} by ${points(gap)}`
      : atMostWorse > WIDE_GAP && toSettle
        ? `${name} cannot be told from ${other} yet: it may be up to ${bound} worse`
        : `${name} is no worse than ${other} by more than ${bound}`;
  const { tasks: priced = pairs.length } = measures.cost ?? {};
  const where =
    priceOf(measures, about) && priced < 0.9 * pairs.length
      ? ` in the ${plural(priced, "task")} whose cost is known`
      : "";
  const isBlank = pairs.every(([a, b]) => a.passed + b.passed === 0);
  const goal =
    toSettle?.question === "gap" ? "whether the gap is real" : `whether ${name} is within ${points(margin)}`;
  return {
    about,
    atMostWorse,
    margin,
    toSettle,
    sentence: isBlank
      ? `Neither ${name} nor ${other} passed any task.`
      : `${passes}${priceOf(measures, about)}${where}.`,
    ...(toSettle &&
      !isBlank && {
        advice: `About ${plural(roughly(toSettle.moreTasks), "more task")} would settle ${goal}.`,
      }),
  };
}

const roughly = (count: number): number => Number(count.toPrecision(2));

function priceOf({ cost }: Measures, about: Decision["about"]): string {
  if (!cost?.ratio || !cost.interval) return "";
  const ratio = about === "second" ? cost.ratio : 1 / cost.ratio;
  if (lesserIn(cost) === undefined) return ", with no clear difference in cost";
  if (ratio < 1) return `, and ${percent(1 - ratio)} cheaper`;
  return ratio < 1.95
    ? `, and costs ${percent(ratio - 1)} more`
    : `, and costs ${amount(ratio)} times as much`;
}

/** For a run that is only planned. It supposes that two agents disagree on a fifth of their attempts. */
export function warnOfFewTasks(tasks: number, trials: number, agents: number): string[] {
  if (agents < 2 || tasks === 0) return [];
  const [tests, lost] = [(agents * (agents - 1)) / 2, { passed: 0, of: trials }];
  const reach = (count: number): number | null =>
    detectableGap(
      Array.from({ length: count }, (): Pair => [lost, lost]),
      tests,
      0.1 + 0.1 / trials,
    );
  const gap = reach(tasks);
  if (gap !== null && gap <= WIDE_GAP) return [];
  let enough = tasks;
  while ((reach(enough) ?? 1) > WIDE_GAP) enough = Math.ceil(enough * 1.05);
  const now =
    gap === null
      ? "can show no gap between agents"
      : `would show only a gap of about ${Math.round(gap * 100)} points or more`;
  return [
    `With ${plural(tasks, "task")}, this run ${now}. A gap of ${WIDE_GAP * 100} points takes about ${roughly(enough)} tasks.`,
  ];
}
