import type { GradingTask } from "@patchproof/task";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Repository } from "@patchproof/workspace";
import type { Plan } from "./plan.js";
import { checkReadiness } from "./readiness.js";
import type { EvaluationPlan } from "./types.js";

/** A task of a suite, read from its repository. */
export interface ResolvedTask {
  readonly id: string;
  readonly repo: string;
  readonly prompt: string;
  readonly criteria?: readonly string[];
  readonly commandTimeoutMs: number;
  /** A failure when it is not ready. */
  readonly task: GradingTask | Failure;
}

/** Resolves a plan's tasks one at a time, for other work than an evaluation. Their repositories are open until the loop ends. */
export async function* eachTask(
  settled: EvaluationPlan,
  { signal, hidden = [] }: { readonly signal?: AbortSignal; readonly hidden?: readonly string[] } = {},
): AsyncGenerator<ResolvedTask> {
  const { tasks, executor, opening, commandTimeoutMs } = settled as Plan;
  const repositories = new Map<string, Promise<Repository>>();
  const open = (source: string): Promise<Repository> => {
    const how = { ...opening, hidden: [...(opening.hidden ?? []), ...hidden], signal };
    const repository = repositories.get(source) ?? executor.open(source, how);
    repositories.set(source, repository);
    return repository;
  };
  try {
    for (const task of tasks) {
      const { outcome } = await checkReadiness(task, () => open(task.repo.source));
      signal?.throwIfAborted();
      const { id, repo, prompt, criteria } = task;
      yield {
        id,
        repo: repo.name,
        prompt,
        criteria,
        commandTimeoutMs,
        task: isFailure(outcome) ? outcome : outcome.grading,
      };
    }
  } finally {
    await Promise.allSettled(
      [...repositories.values()].map(async (repository) => (await repository).dispose()),
    );
  }
}
