import { BLAMES } from "@patchproof/verdict";
import { z } from "zod";
import { describeDiscarded, findDiscarded } from "./discarded.js";
import { fixSchema } from "./fix-record.js";
import { leadOf, leadSchema } from "./lead.js";
import { ENDINGS, type Result, resultSchema, runInfoSchema } from "./records.js";
import type { Run } from "./run-folder.js";
import { findSuspects } from "./suspects.js";
import { groupBy, tally, type Tally, tallySchema } from "./tally.js";
import { idleVariants, tallyVariants, variantTallySchema } from "./variants.js";

const byAgent = z.record(z.string(), tallySchema);
const counts = z.record(z.string(), z.int());

const summarySchema = tallySchema.extend({
  ...runInfoSchema.pick({ kind: true, mode: true, planned: true }).shape,
  ending: z.enum([...ENDINGS, "unfinished"]),
  majorityPassed: z
    .boolean()
    .describe(
      "More than half of what was planned passed. Results that are left out or missing count as not passed.",
    ),
  byCategory: counts,
  byBlame: counts,
  failures: z
    .array(z.object({ category: z.string(), blame: z.enum(BLAMES), count: z.int(), byAgent: counts }))
    .describe("The most common first."),
  byAgent,
  byRepo: z.record(z.string(), tallySchema.extend({ byAgent })),
  byTag: z.record(z.string(), tallySchema.extend({ byAgent })).optional(),
  lead: leadSchema.optional().describe("Absent in the report of a fix."),
  variants: z.array(variantTallySchema).optional(),
  idleVariants: z
    .array(z.string())
    .optional()
    .describe("The warnings that void a comparison. They come first in `warnings` too."),
  suspects: z
    .object({
      tasks: z.array(z.object({ taskId: z.string(), tests: z.array(z.string()) })),
      byAgentWithout: byAgent,
    })
    .optional()
    .describe("The tasks that every agent fails on one same test, and the figures without them."),
  modelWrittenPrompts: z.int().optional().describe("How many tasks have one."),
});

export const reportSchema = z.object({
  warnings: z.array(z.string()).readonly(),
  results: z.array(resultSchema).readonly(),
  summary: summarySchema,
  fix: fixSchema
    .optional()
    .describe("Only in the report of a fix. Its verdict, if it has one, is in `results`."),
});

export type Summary = z.infer<typeof summarySchema>;
export type Report = z.infer<typeof reportSchema>;

/** Results come in the suite's order, whatever order they finished in. */
export function buildReport(run: Run): Report {
  const { info, results: unordered, warnings, ending, fix } = run;
  const taskOrder = new Map(info.tasks.map(({ id }, i) => [id, i]));
  const agentOrder = new Map<string | null, number>(info.agents.map(({ name }, i) => [name, i]));
  const results = unordered.toSorted(
    (a, b) =>
      (taskOrder.get(a.taskId) ?? 0) - (taskOrder.get(b.taskId) ?? 0) ||
      (agentOrder.get(a.agent) ?? 0) - (agentOrder.get(b.agent) ?? 0) ||
      (a.trial ?? 0) - (b.trial ?? 0),
  );
  const discarded = findDiscarded(run);
  const tallyOf = (group: readonly Result[], repo?: string, agent?: string): Tally => {
    const own = discarded.filter(
      (each) => each.repo === (repo ?? each.repo) && each.agent === (agent ?? each.agent),
    );
    return tally(
      group,
      info.kind,
      own.reduce((total, { usd }) => total + usd, 0),
    );
  };
  const agentsOf = (group: readonly Result[], repo?: string): Summary["byAgent"] =>
    summed(group, "agent", (own, agent) => tallyOf(own, repo, agent));
  const overall = tallyOf(results);
  const summary: Summary = {
    kind: info.kind,
    mode: info.mode,
    ending: ending ?? "unfinished",
    planned: info.planned,
    ...overall,
    majorityPassed: overall.passed * 2 > Math.max(info.planned, overall.total),
    byCategory: summed(results, "category", size),
    byBlame: summed(results, "blame", size),
    failures: failuresOf(results),
    byAgent: {
      ...Object.fromEntries(info.agents.map(({ name }) => [name, tallyOf([], undefined, name)])),
      ...agentsOf(results),
    },
    byRepo: summed(results, "repo", (group, repo) => ({
      ...tallyOf(group, repo),
      byAgent: agentsOf(group, repo),
    })),
  };
  if (!fix) {
    const more = findingsOf(info, results);
    return {
      warnings: [...(more.idleVariants ?? []), ...warnings, ...describeDiscarded(discarded)],
      results,
      summary: { ...summary, ...more, lead: leadOf(run, overall, summary.byAgent) },
    };
  }
  // An approval adds its warnings to the fix's record alone.
  const all = [...new Set([...warnings, ...fix.warnings])];
  return { warnings: all, results, summary, fix: { ...fix, warnings: all } };
}

/** Each is absent where there is nothing to say. */
function findingsOf(
  info: Run["info"],
  results: readonly Result[],
): Pick<Summary, "byTag" | "variants" | "idleVariants" | "suspects" | "modelWrittenPrompts"> {
  const agentsOf = (group: readonly Result[]): Summary["byAgent"] =>
    summed(group, "agent", (own) => tally(own, info.kind));
  const byTask = groupBy(results, ({ taskId }) => taskId);
  const tagged = groupBy(
    info.tasks.flatMap(({ id, tags = [] }) =>
      [...new Set(tags)].map((tag) => ({ tag, own: byTask.get(id) ?? [] })),
    ),
    ({ tag }) => tag,
  );
  const byTag = [...tagged.keys()].sort().map((tag) => {
    const group = tagged.get(tag)?.flatMap(({ own }) => own) ?? [];
    return [tag, { ...tally(group, info.kind), byAgent: agentsOf(group) }] as const;
  });
  const agents = [...groupBy(results, ({ agent }) => agent)].map(([label, own]) => ({ label, results: own }));
  const [variants, idle, suspects] = [
    tallyVariants(agents),
    idleVariants(agents),
    findSuspects(info, results),
  ];
  const doubted = new Set(suspects.map(({ taskId }) => taskId));
  const written = info.tasks.filter(({ promptBy }) => promptBy).length;
  return {
    ...(byTag.length > 0 && { byTag: Object.fromEntries(byTag) }),
    ...(variants.length > 0 && { variants }),
    ...(idle.length > 0 && { idleVariants: idle }),
    ...(doubted.size > 0 && {
      suspects: {
        tasks: suspects,
        byAgentWithout: agentsOf(results.filter(({ taskId }) => !doubted.has(taskId))),
      },
    }),
    ...(written > 0 && { modelWrittenPrompts: written }),
  };
}

/** The agents that passed less than this share of their attempts. Those left out or missing count as not passed. */
export function belowPassRate(summary: Summary, least: number): { agent: string | null; rate: number }[] {
  const agents = Object.entries(summary.byAgent);
  const share = summary.ending === "completed" ? 0 : summary.planned / Math.max(1, agents.length);
  return (agents.length > 0 ? agents : [[null, summary] as const])
    .map(([agent, { passed, total }]) => ({ agent, rate: passed / Math.max(1, total, share) }))
    .filter(({ rate }) => rate < least - 1e-12);
}

function failuresOf(results: readonly Result[]): Summary["failures"] {
  const failed = results.filter((result) => !result.passed);
  return [...groupBy(failed, ({ category, blame }) => `${blame} ${category}`).values()]
    .flatMap((group) =>
      group.slice(0, 1).map(({ category, blame }) => ({
        category,
        blame,
        count: group.length,
        byAgent: summed(group, "agent", size),
      })),
    )
    .sort((a, b) => b.count - a.count);
}

const size = (group: readonly Result[]): number => group.length;

function summed<T>(
  results: readonly Result[],
  key: "agent" | "repo" | "category" | "blame",
  sum: (group: Result[], name: string) => T,
): Record<string, T> {
  return Object.fromEntries(
    [...groupBy(results, (result) => result[key])].map(([name, group]) => [name, sum(group, name)]),
  );
}
