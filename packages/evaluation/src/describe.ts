import { type Mode, mayStartAgent } from "@patchproof/action-mode";
import { warnOfFewTasks } from "@patchproof/report";
import type { Plan } from "./plan.js";
import type { EvaluationPlan } from "./types.js";

/** A plan as plain data, safe to print. */
export interface PlanDescription {
  readonly kind: EvaluationPlan["kind"];
  readonly mode: Mode;
  readonly executor: string;
  readonly sandbox: "auto" | "on" | "off";
  readonly trials: number;
  /** How many times an agent would be started, at most. */
  readonly attempts: number;
  readonly commandTimeoutMs: number;
  readonly agents: readonly { name: string; driver: string; maxTurns: number; timeoutMs: number }[];
  readonly tasks: readonly { id: string; repo: string; mode: Mode; steps: readonly string[] }[];
  readonly warnings: readonly string[];
}

export function describePlan(settled: EvaluationPlan): PlanDescription {
  const plan = settled as Plan;
  const { kind, mode, executor, trials, commandTimeoutMs, agents, warnings } = plan;
  const tasks = plan.tasks.map(({ id, repo, mode, base, solution }) => {
    const at = base ?? (solution === undefined ? "HEAD" : `the parent of ${solution}`);
    const [clone = "", ...workspaceSteps] = executor.plan(repo.name).steps;
    const readiness = [
      clone,
      `at ${at}, detect the stack, read .patchproof.yml and compose the instructions`,
    ];
    const execution = [
      `install once, and run the tests at the base${solution === undefined ? "" : " and with the reference patch"}`,
      `run ${agents.map(({ name }) => name).join(", ")}, and grade each patch in a clean workspace`,
      ...workspaceSteps,
    ];
    const steps = agents.length > 0 ? [...readiness, ...execution] : readiness;
    return { id, repo: repo.name, mode, steps: mayStartAgent(mode) ? steps : [] };
  });
  return {
    kind,
    mode,
    executor: executor.name,
    sandbox: plan.sandbox,
    trials,
    attempts: tasks.filter((task) => mayStartAgent(task.mode)).length * agents.length * trials,
    commandTimeoutMs,
    agents: agents.map(({ name, driver, limits }) => ({
      name,
      driver: driver.name,
      maxTurns: limits.maxTurns,
      timeoutMs: limits.timeoutMs,
    })),
    tasks,
    warnings: [
      ...warnings,
      ...warnOfFewTasks(
        tasks.length,
        trials,
        agents.filter(({ driver }) => driver.reaches !== "nothing").length,
      ),
    ],
  };
}
