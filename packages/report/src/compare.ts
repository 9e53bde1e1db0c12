import { PatchproofError } from "@patchproof/errors";
import { suggest } from "@patchproof/text";
import { z } from "zod";
import { decide, decisionSchema, USUAL_MARGIN } from "./decision.js";
import { differencesBetween, type Side } from "./differences.js";
import { amountsOf, compareAmounts, measuresSchema } from "./measures.js";
import { isWeak } from "./records.js";
import { gateSchema, gatesOf, gatesOfMissing } from "./regression.js";
import type { Run } from "./run-folder.js";
import { ALPHA, detectableGap, difference, holm, type Pair, permutationTest } from "./statistics/paired.js";
import { passRate, rateOf, type Score } from "./statistics/rates.js";
import { counts, flaggedPassesIn, intervalSchema, scoresOf } from "./tally.js";
import { idleVariants } from "./variants.js";

const scoreSchema = z.object({ passed: z.int(), of: z.int() });
const sideSchema = z.object({
  label: z.string(),
  agent: z.string(),
  passRate: z.number().nullable().describe("On the tasks that both have."),
  excluded: z.int(),
  weakPasses: z.int(),
  flaggedPasses: z.int().optional(),
});
const pairSchema = z.object({
  first: sideSchema,
  second: sideSchema,
  tasks: z.int().describe("Tasks in which both have an attempt that counts."),
  difference: z.number().nullable().describe("The second's pass rate minus the first's."),
  interval: intervalSchema.nullable().describe("95%, for this pair alone."),
  pValue: z.number(),
  adjustedPValue: z.number().describe("Corrected for the number of pairs, by Holm's method."),
  better: z.enum(["first", "second"]).nullable(),
  detectableGap: z
    .number()
    .nullable()
    .describe("The gap that would be found four times in five, if any would."),
  regressed: z
    .boolean()
    .describe(
      "The first is a baseline, and the second is worse once its left-out and missing attempts count as failed, passed nothing, or could not run most tasks.",
    ),
  conclusion: z.string(),
  measures: measuresSchema.optional(),
  decision: decisionSchema.optional().describe("Absent when no task counts for both."),
  flipped: z.array(z.object({ taskId: z.string(), first: scoreSchema, second: scoreSchema })),
});
export const comparisonSchema = z.object({
  warnings: z.array(z.string()),
  idleVariants: z
    .array(z.string())
    .optional()
    .describe("The warnings that void a comparison. They come first in `warnings` too."),
  pairs: z.array(pairSchema),
  gates: z.array(gateSchema).optional().describe("One for each agent that is held against a baseline."),
});

export type Comparison = z.infer<typeof comparisonSchema>;
type Compared = Comparison["pairs"][number];

export interface NamedRun extends Run {
  /** What to call it, beside another. */
  readonly name: string;
}

export interface CompareOptions {
  /** Only the pairs with this agent are compared. Of two runs, it is the earlier one's. */
  readonly baseline?: string;
  /** How far below another's an agent's pass rate may be for it to count as good. Default 0.1. */
  readonly margin?: number;
}

/**
 * Compares every two agents of one run, where the first agent is the baseline; or each agent of an earlier run with
 * its namesake in a later one. Runs with no name in common are compared agent by agent.
 */
export function compareRuns(
  ...given:
    | [Run]
    | [earlier: NamedRun, later: NamedRun]
    | [Run, CompareOptions]
    | [NamedRun, NamedRun, CompareOptions]
): Comparison {
  const [run, second = {}, third = {}] = given;
  const [later, { baseline, margin = USUAL_MARGIN }] =
    "info" in second ? [second, third] : [undefined, second];
  const { sides, gated, missing, warnings } = later
    ? between(run as NamedRun, later, baseline)
    : within(run, baseline);
  const own = new Map([...new Set(sides.flat())].map((side) => [side, figuresOf(side)]));
  const of = (side: Side): ReturnType<typeof figuresOf> => own.get(side) ?? figuresOf(side);
  const paired = sides.map(([a, b]) => pairUp(of(a).scores, of(b).scores));
  const pValues = paired.map((pairs) => permutationTest([...pairs.values()]));
  const adjusted = holm(pValues);
  const gates = gatesOf(sides.slice(0, gated));
  const pairs = sides.map(([a, b], i): Compared => {
    const byTask = paired[i] ?? new Map<string, Pair>();
    const [all, adjustedPValue] = [[...byTask.values()], adjusted[i] ?? 1];
    const gap = all.length > 0 ? difference(all) : { difference: null, interval: null };
    const found = {
      first: describe(a, all, 0),
      second: describe(b, all, 1),
      tasks: all.length,
      ...gap,
      pValue: pValues[i] ?? 1,
      adjustedPValue,
      better: adjustedPValue > ALPHA ? null : (gap.difference ?? 0) > 0 ? "second" : "first",
      detectableGap: detectableGap(all, sides.length),
      regressed: Boolean(gates[i]?.problem) && (gates[i]?.drop ?? 0) > 0,
    } as const;
    const flipped = [...byTask]
      .map(([taskId, [first, second]]) => ({ taskId, first, second }))
      .filter((task) => swing(task) > 0)
      .sort((x, y) => swing(y) - swing(x));
    const measures = compareAmounts(of(a).amounts, of(b).amounts);
    const facts = {
      labels: { first: a.label, second: b.label },
      better: found.better,
      isAboutSecond: baseline !== undefined || later !== undefined,
      tests: sides.length,
    };
    const decision = all.length > 0 ? decide(all, { ...facts, measures, margin }) : undefined;
    return { ...found, conclusion: conclude(found), measures, decision, flipped };
  });
  const idle = idleVariants([...own.keys()]);
  return {
    ...(idle.length > 0 && { idleVariants: idle }),
    warnings: [...new Set([...idle, ...warnings, ...sides.flatMap(([a, b]) => differencesBetween(a, b))])],
    pairs,
    gates: [...gates, ...gatesOfMissing(missing)],
  };
}

const swing = ({ first, second }: Compared["flipped"][number]): number =>
  Math.abs(rateOf(first) - rateOf(second));

interface Pairing {
  readonly sides: [Side, Side][];
  /** How many of them, from the start, have a baseline as their first. */
  readonly gated: number;
  /** The baselines that nothing is held against. */
  readonly missing: Side[];
  readonly warnings: string[];
}

function sidesOf(run: Run, suffix = ""): Side[] {
  return run.info.agents.map(({ name, driver }) => ({
    label: name + suffix,
    agent: name,
    driver,
    run,
    results: run.results.filter(({ agent }) => agent === name),
  }));
}

function unfinished(run: Run, name: string): string[] {
  const missing = run.info.planned - run.results.length;
  return missing > 0 ? [`${name} lacks ${missing} of its ${run.info.planned} attempts.`] : [];
}

function named(sides: readonly Side[], baseline: string): Side {
  const side = sides.find(({ agent }) => agent === baseline);
  if (side) return side;
  throw new PatchproofError("UNKNOWN_AGENT", `The run has no agent named "${baseline}".`, {
    hint: suggest(
      baseline,
      sides.map(({ agent }) => agent),
      "agents",
    ),
    badInput: true,
  });
}

function within(run: Run, baseline: string | undefined): Pairing {
  const agents = sidesOf(run);
  if (agents.length < 2)
    throw nothingToCompare(
      `The run has ${agents.length === 0 ? "no agent" : "only one agent"}.`,
      "Name a second run, or run two agents with --agent A,B.",
    );
  const first = baseline === undefined ? undefined : named(agents, baseline);
  const sides = first
    ? agents.filter((b) => b !== first).map((b): [Side, Side] => [first, b])
    : agents.flatMap((a, i) => agents.slice(i + 1).map((b): [Side, Side] => [a, b]));
  return { sides, gated: agents.length - 1, missing: [], warnings: unfinished(run, "The run") };
}

function between(earlier: NamedRun, later: NamedRun, baseline: string | undefined): Pairing {
  const [offered, after] = [sidesOf(earlier, ` (${earlier.name})`), sidesOf(later, ` (${later.name})`)];
  const before = baseline === undefined ? offered : [named(offered, baseline)];
  const all = before.flatMap((a) => after.map((b): [Side, Side] => [a, b]));
  if (all.length === 0)
    throw nothingToCompare("One of the runs has no agent.", "Name runs in which agents worked.");
  const ids = new Set(earlier.info.tasks.map(({ id }) => id));
  if (!later.info.tasks.some(({ id }) => ids.has(id)))
    throw nothingToCompare(
      "The runs have no task in common.",
      "Tasks are paired by id. Run both on one suite.",
    );
  const namesakes = all.filter(([a, b]) => a.agent === b.agent);
  const sides = namesakes.length > 0 && baseline === undefined ? namesakes : all;
  const alone = [...before, ...after].filter((side) => !sides.flat().includes(side));
  const warnings = [
    ...[earlier, later].flatMap((run) => unfinished(run, run.name)),
    ...alone.map(({ label }) => `${label} has no namesake in the other run, and is left out.`),
  ];
  return { sides, gated: sides.length, missing: alone.filter((side) => before.includes(side)), warnings };
}

function nothingToCompare(message: string, hint: string): PatchproofError {
  return new PatchproofError("NOTHING_TO_COMPARE", message, { hint, badInput: true });
}

function figuresOf({ results }: Side): { scores: Map<string, Score>; amounts: ReturnType<typeof amountsOf> } {
  return { scores: scoresOf(results.filter(counts)), amounts: amountsOf(results) };
}

function pairUp(first: Map<string, Score>, second: Map<string, Score>): Map<string, Pair> {
  const pairs = new Map<string, Pair>();
  for (const [id, score] of first) {
    const other = second.get(id);
    if (other) pairs.set(id, [score, other]);
  }
  return pairs;
}

function describe({ label, agent, results }: Side, pairs: readonly Pair[], which: 0 | 1): Compared["first"] {
  return {
    label,
    agent,
    passRate: pairs.length > 0 ? passRate(pairs.map((pair) => pair[which])).rate : null,
    excluded: results.filter((result) => !counts(result)).length,
    weakPasses: results.filter((result) => result.passed && isWeak(result)).length,
    ...flaggedPassesIn(results),
  };
}

function conclude(pair: Omit<Compared, "conclusion" | "flipped">): string {
  const { first, second, better, tasks, detectableGap: gap } = pair;
  if (better !== null)
    return `${pair[better].label} is better than ${(better === "first" ? second : first).label}.`;
  if (tasks === 0) return `${first.label} and ${second.label} have no task that counts for both.`;
  const reach =
    gap === null
      ? `${tasks === 1 ? "one task is" : `${tasks} tasks are`} too few to detect any gap`
      : `this suite would detect a gap of about ${Math.round(gap * 100)} points`;
  return `${first.label} and ${second.label}: no detectable difference; ${reach}.`;
}
