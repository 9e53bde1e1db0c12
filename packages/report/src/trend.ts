import { PatchproofError } from "@patchproof/errors";
import { firstFew } from "@patchproof/text";
import { z } from "zod";
import type { NamedRun } from "./compare.js";
import { amountsOf } from "./measures.js";
import type { Result } from "./records.js";
import { mean } from "./statistics/normal.js";
import { passRate } from "./statistics/rates.js";
import { counts, groupBy, intervalSchema, scoresOf } from "./tally.js";

const pointSchema = z.object({
  run: z.string(),
  startedAt: z.string(),
  passRate: z.number().nullable().describe("Null when no attempt of the agent counts in this run."),
  interval: intervalSchema.nullable(),
  costPerAttempt: z.number().nullable().describe("In US dollars."),
  models: z.array(z.string()),
  programVersions: z.array(z.string()),
  changes: z
    .array(z.string())
    .describe("What differs from the agent's run before: its model, program or settings."),
});

export const trendSchema = z.object({
  warnings: z.array(z.string()),
  agents: z.array(
    z.object({
      agent: z.string(),
      tasks: z.int().describe("Tasks that count for it, unchanged, in all of its runs that have a rate."),
      runs: z.array(pointSchema).describe("The oldest first."),
    }),
  ),
});

export type Trend = z.infer<typeof trendSchema>;
type Point = z.infer<typeof pointSchema>;

interface Own {
  readonly run: NamedRun;
  /** The agent's attempts that count. */
  readonly results: readonly Result[];
}

/** Each agent's rate and cost over several runs, on the tasks that its runs share. */
export function buildTrend(given: readonly NamedRun[]): Trend {
  const isEvaluation = ({ info, fix }: NamedRun): boolean => !fix && info.kind === "execution";
  const runs = given.filter(isEvaluation).sort((a, b) => a.info.startedAt.localeCompare(b.info.startedAt));
  if (runs.length === 0)
    throw new PatchproofError("NOTHING_TO_COMPARE", "None of these runs is an evaluation.", {
      hint: "Name runs in which agents worked on a suite. `patchproof runs` lists them.",
      badInput: true,
    });
  const others = given.filter((run) => !isEvaluation(run)).map(({ name }) => name);
  const warnings = others.length > 0 ? [`Left out, as no evaluation: ${firstFew(others)}.`] : [];
  const names = new Set(runs.flatMap(({ info }) => info.agents.map(({ name }) => name)));
  const agents = [...names].map((agent) => {
    const all = runs
      .filter(({ info }) => info.agents.some(({ name }) => name === agent))
      .map((run) => ({
        run,
        results: run.results.filter((result) => result.agent === agent && counts(result)),
      }));
    // After an outage, the few tasks of one run would be all that the runs share.
    const sizes = all.map(({ results }) => scoresOf(results).size);
    const usual = sizes.toSorted((a, b) => a - b)[Math.floor(sizes.length / 2)] ?? 0;
    const small = all.filter((_, i) => sizes[i] && 2 * sizes[i] < usual);
    if (small.length > 0)
      warnings.push(
        `For ${agent}, these runs count in under half of the usual number of tasks, and are left out: ${firstFew(small.map(({ run }) => run.name))}.`,
      );
    const own = all.filter((each) => !small.includes(each));
    const { shared, left } = splitTasks(own.filter(({ results }) => results.length > 0));
    if (left.length > 0)
      warnings.push(
        `For ${agent}, these tasks changed or do not count in every run, and are left out: ${firstFew(left)}.${shared.size === 0 ? " A task with no `base` or `solution` changes with every commit." : ""}`,
      );
    const kept = own.map(({ run, results }) => ({
      run,
      results: results.filter(({ taskId }) => shared.has(taskId)),
    }));
    const points = kept.map((each, i) =>
      pointOf(
        each,
        kept.slice(0, i).findLast(({ results }) => results.length > 0),
      ),
    );
    return { agent, tasks: shared.size, runs: points };
  });
  return { warnings, agents };
}

function splitTasks(runs: readonly Own[]): { shared: Set<string>; left: string[] } {
  const seen = runs.flatMap(({ results }) => [
    ...new Map(results.map((each) => [each.taskId, each])).values(),
  ]);
  const byTask = [...groupBy(seen, ({ taskId }) => taskId)];
  const isShared = (all: readonly Result[]): boolean =>
    all.length === runs.length &&
    new Set(all.flatMap(({ taskFingerprint }) => taskFingerprint ?? [])).size <= 1;
  return {
    shared: new Set(byTask.filter(([, all]) => isShared(all)).map(([id]) => id)),
    left: byTask.filter(([, all]) => !isShared(all)).map(([id]) => id),
  };
}

function seenIn({ results }: Own, key: "model" | "programVersion"): string[] {
  return [...new Set(results.flatMap(({ agentRun }) => agentRun?.[key] ?? []))].sort();
}

function pointOf(own: Own, before: Own | undefined): Point {
  const scores = [...scoresOf(own.results).values()];
  const [estimate, costs] = [
    scores.length > 0 ? passRate(scores) : undefined,
    [...amountsOf(own.results).cost.values()],
  ];
  return {
    run: own.run.name,
    startedAt: own.run.info.startedAt,
    passRate: estimate?.rate ?? null,
    interval: estimate?.interval ?? null,
    costPerAttempt: costs.length > 0 ? mean(costs) : null,
    models: seenIn(own, "model"),
    programVersions: seenIn(own, "programVersion"),
    changes: before && estimate ? changesBetween(before, own) : [],
  };
}

function changesBetween(before: Own, now: Own): string[] {
  const change = (key: "model" | "programVersion", word: string): string[] => {
    const [from, to] = [seenIn(before, key).join(", "), seenIn(now, key).join(", ")];
    return from && to && from !== to ? [`${word} ${from} → ${to}`] : [];
  };
  // The tasks are the same, so only the agent's settings can have changed a fingerprint.
  const earlier = new Map(before.results.map(({ taskId, fingerprint }) => [taskId, fingerprint]));
  const differs = ({ taskId, fingerprint }: Result): boolean =>
    (earlier.get(taskId) ?? fingerprint) !== fingerprint;
  return [
    ...change("model", "model"),
    ...change("programVersion", "program"),
    ...(now.results.some(differs) ? ["settings"] : []),
  ];
}
