import { firstFew, plural } from "@patchproof/text";
import { z } from "zod";
import { type Comparison, compareRuns } from "./compare.js";
import { money, percent } from "./formats/figures.js";
import type { Run } from "./run-folder.js";
import { contendersIn } from "./suspects.js";
import { barelyRan, ranked, type Tally } from "./tally.js";

export const leadSchema = z.object({
  decision: z.string().describe("What the run shows, in one sentence."),
  advice: z.string().optional().describe("What would settle it, where it is open."),
  facts: z.array(z.string()).describe("The date, the repositories, the models and what was spent."),
});

type Lead = z.infer<typeof leadSchema>;
type Pair = Comparison["pairs"][number];

/** What a report opens with. */
export function leadOf(run: Run, overall: Tally, byAgent: Record<string, Tally>): Lead {
  const { info, results } = run;
  const repos = [...new Set(info.tasks.map(({ repo }) => repo))];
  const models = [...new Set(results.flatMap(({ agentRun }) => agentRun?.model ?? []))];
  const { total, unknown, estimated } = overall.cost;
  const bound = unknown > 0 ? "at least " : estimated ? "about " : "";
  const facts = [
    `${info.startedAt.slice(0, 16).replace("T", " ")} UTC`,
    `${plural(info.tasks.length, "task")} in ${firstFew(repos) || "no repository"}`,
    ...(models.length > 0 ? [`${models.length > 1 ? "models" : "model"} ${firstFew(models)}`] : []),
    ...(total !== null ? [`${bound}${money(total)} spent`] : unknown > 0 ? ["cost unknown"] : []),
  ];
  if (info.kind !== "readiness") return { ...decisionOf(run, byAgent), facts };
  const verb = overall.passed === 1 ? "is" : "are";
  return {
    decision: `${overall.passed} of ${plural(info.planned, "task")} ${verb} ready, and no agent was run.`,
    facts,
  };
}

function decisionOf(run: Run, byAgent: Record<string, Tally>): Omit<Lead, "facts"> {
  const contenders = contendersIn(run.info);
  const names = new Set((contenders.length > 0 ? contenders : run.info.agents).map(({ name }) => name));
  const own = Object.fromEntries(Object.entries(byAgent).filter(([name]) => names.has(name)));
  const [best, ...rest] = ranked(own).filter(
    ([, tally]) => tally.passRate !== null && !barelyRan(tally, own),
  );
  if (!best) return { decision: "No attempt counts, so the run shows nothing of any agent." };
  const alone = ([name, { passRate, tasks }]: [string, Tally]): string =>
    `${name} passed ${percent(passRate)} of ${plural(tasks, "task")}`;
  const { interval, cost } = best[1];
  const range = `the true rate is probably between ${percent(interval?.low)} and ${percent(interval?.high)}`;
  const single = `${alone(best)}${cost.perAttempt ? `, at ${money(cost.perAttempt)} an attempt` : ""}; ${range}.`;
  if (rest.length === 0) return { decision: single };
  if (contenders.length === 0)
    return { decision: `Only the controls ran: ${[best, ...rest].map(alone).join(", and ")}.` };

  // All pairs are tested, since the best one was picked by looking at the results.
  const { pairs } = compareRuns(run);
  const rivals = rest.flatMap(([name]) =>
    pairs.filter(({ first, second }) =>
      [name, best[0]].every((each) => each === first.agent || each === second.agent),
    ),
  );
  const { decision } =
    cheapestAsGood(rivals, best[0]) ?? rivals.find(({ better }) => better === null) ?? rivals[0] ?? {};
  if (!decision) return { decision: single };
  return {
    decision: `${rest.length > 1 ? `Of ${rest.length + 1} agents, ` : ""}${decision.sentence}`,
    advice: decision.advice,
  };
}

/** Of the agents that are not shown to be worse than the best, the one that saves the most. */
function cheapestAsGood(rivals: readonly Pair[], best: string): Pair | undefined {
  const share = ({ measures, first }: Pair): number =>
    (measures?.cost?.ratio ?? 1) ** (first.agent === best ? 1 : -1);
  return rivals
    .filter(
      (pair) =>
        pair.better === null && pair.decision && pair[pair.decision.about].agent !== best && share(pair) < 1,
    )
    .sort((a, b) => share(a) - share(b))[0];
}
