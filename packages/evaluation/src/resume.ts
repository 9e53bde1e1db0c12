import { PatchproofError } from "@patchproof/errors";
import { attemptKey, readRunInfo, type Result } from "@patchproof/report";
import { fingerprintOf } from "@patchproof/storage";
import { plural } from "@patchproof/text";
import { isFailure } from "@patchproof/verdict";
import type { Budget } from "./budget.js";
import { type AgentTrial, type Plan, trialsOf } from "./plan.js";
import type { Readiness, Ready } from "./readiness.js";

/** A resumed run keeps the rules that it began with, so that all of its verdicts mean the same. */
export async function underItsRules(plan: Plan): Promise<Plan> {
  // Whatever is wrong with the folder is said when the run is taken over.
  const earlier =
    plan.resume && plan.out !== undefined ? await readRunInfo(plan.out).catch(() => undefined) : undefined;
  if (!earlier) return plan;
  const { rules, probes = false, quick = false } = earlier;
  const tasks = rules === undefined ? plan.tasks.map((task) => ({ ...task, firstRules: true })) : plan.tasks;
  const kept = [
    ...(rules !== undefined && probes !== plan.probes ? [`Probes stay ${probes ? "on" : "off"}`] : []),
    ...(quick !== plan.quick ? [`Quick grading stays ${quick ? "on" : "off"}`] : []),
  ].map((rule) => `${rule}, as when the run began.`);
  return { ...plan, tasks, probes, quick, warnings: [...plan.warnings, ...kept] };
}

/** Stored with results. Whatever changes its value makes users pay again when they resume. */
export function fingerprintFor(
  { fingerprint: task }: Ready,
  { agent }: AgentTrial,
  { maxRounds }: Plan,
): string {
  return fingerprintOf([task, agent.fingerprint, maxRounds]);
}

/** Each planned attempt's fingerprint by its key. A task that is not ready gives none. */
export function plannedAttempts(plan: Plan, tasks: readonly Readiness[]): Map<string, string | undefined> {
  return new Map(
    tasks.flatMap(({ task, outcome }) =>
      trialsOf(plan, task.id).map((agentTrial) => [
        attemptKey({ taskId: task.id, agent: agentTrial.agent.name, trial: agentTrial.trial }),
        isFailure(outcome) ? undefined : fingerprintFor(outcome, agentTrial, plan),
      ]),
    ),
  );
}

/** Refuses, before anything is written, a resumption that would spoil what the run has. */
export function vetResumption(
  earlier: readonly Result[],
  planned: ReadonlyMap<string, string | undefined>,
  tasks: readonly Readiness[],
  budget: Budget,
): void {
  const worked = earlier.filter(({ agentRun }) => agentRun);
  const now = new Map(tasks.map(({ task, facts }) => [task.id, facts.taskFingerprint]));
  const stranded = worked.find(
    (result) => !planned.has(attemptKey(result)) && differ(result.taskFingerprint, now.get(result.taskId)),
  );
  if (stranded)
    throw new PatchproofError(
      "TASK_CHANGED",
      `The task "${stranded.taskId}" has changed since ${stranded.agent ?? ""} worked on it, so one run would hold two versions of it.`,
      {
        hint: "Resume with all of the run's agents and trials, which then run again, or name a new --out.",
        badInput: true,
      },
    );
  const stale = worked.filter((result) => differ(result.fingerprint, planned.get(attemptKey(result))));
  if (stale.length > 0 && budget.isSpent)
    throw new PatchproofError(
      "BUDGET_SPENT",
      `The settings of ${plural(stale.length, "finished attempt")} have changed, and the run has spent $${budget.spent.toFixed(2)}, which leaves nothing to run them again.`,
      { hint: "Raise --max-cost, or put the settings back.", badInput: true },
    );
}

function differ(then: string | undefined, now: string | undefined): boolean {
  return then !== undefined && now !== undefined && then !== now;
}
