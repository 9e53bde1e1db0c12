import { plural } from "@patchproof/text";
import { z } from "zod";
import type { Side } from "./differences.js";
import { ALPHA, difference, holm, type Pair, permutationTest } from "./statistics/paired.js";
import { passRate } from "./statistics/rates.js";
import { counts, scoresOf } from "./tally.js";

export const gateSchema = z.object({
  first: z.string().describe("The baseline's label."),
  second: z.string().nullable().describe("Null when the later run lacks the baseline's agent."),
  tasks: z.int().describe("Tasks in which both have an attempt that counts."),
  drop: z
    .number()
    .nullable()
    .describe(
      "The first's pass rate minus the second's, whose left-out and missing attempts count as failed. Null when the first has no rate.",
    ),
  problem: z.string().nullable().describe("Why a gate on regressions fails, if it does."),
});

export type Gate = z.infer<typeof gateSchema>;

/** Holds the second of each pair against the first, which is its baseline. */
export function gatesOf(sides: readonly [Side, Side][]): Gate[] {
  const paired = sides.map(([a, b]) => pairStrictly(a, b));
  const pValues = holm(paired.map((byTask) => permutationTest([...byTask.values()])));
  return sides.map(([a, b], i): Gate => {
    const byTask = paired[i] ?? new Map<string, Pair>();
    const [pairs, judged] = [[...byTask.values()], scoresOf(b.results.filter(counts))];
    const tasks = [...byTask.keys()].filter((id) => judged.has(id)).length;
    const labels = { first: a.label, second: b.label, tasks };
    if (pairs.length === 0)
      return {
        ...labels,
        drop: null,
        problem: `${a.label} has no attempt that counts in the tasks of ${b.label}, so nothing could be compared.`,
      };
    const drop = 0 - difference(pairs).difference;
    const regressed = `${b.label} has regressed from ${a.label}`;
    // The test cannot name a loser on fewer than six tasks, so the first two do not wait for it.
    const problems: [holds: boolean, text: string][] = [
      [
        tasks * 2 < pairs.length,
        `${b.label} has no attempt that counts in ${pairs.length - tasks} of ${plural(pairs.length, "task")}, so it cannot be held against ${a.label}.`,
      ],
      [drop > 0 && pairs.every(([, { passed }]) => passed === 0), `${regressed}: it passed no task.`],
      [
        drop > 0 && (pValues[i] ?? 1) <= ALPHA,
        [...byTask].some(([id, [, { of }]]) => of > (judged.get(id)?.of ?? 0))
          ? `${regressed}, with what it left undone counted as failed.`
          : `${regressed}.`,
      ],
    ];
    return { ...labels, drop, problem: problems.find(([holds]) => holds)?.[1] ?? null };
  });
}

/** An agent that the later run lacks has lost all that it passed. One that passed nothing had nothing to lose. */
export function gatesOfMissing(baselines: readonly Side[]): Gate[] {
  return baselines.flatMap(({ label, results }) => {
    const scores = [...scoresOf(results.filter(counts)).values()];
    if (scores.every(({ passed }) => passed === 0)) return [];
    const problem = `${label} is missing from the later run.`;
    return [{ first: label, second: null, tasks: 0, drop: passRate(scores).rate, problem }];
  });
}

/** What the second was to do and did not pass has failed, whoever is to blame. */
function pairStrictly(a: Side, b: Side): Map<string, Pair> {
  const [first, second] = [scoresOf(a.results.filter(counts)), scoresOf(b.results)];
  const { info, ending } = b.run;
  const trials =
    ending === "completed" ? 1 : Math.round(info.planned / (info.tasks.length * info.agents.length));
  const pairs = new Map<string, Pair>();
  for (const { id } of info.tasks) {
    const [score, { passed = 0, of = 1 } = {}] = [first.get(id), second.get(id)];
    if (score) pairs.set(id, [score, { passed, of: Math.max(of, trials) }]);
  }
  return pairs;
}
