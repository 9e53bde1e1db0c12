import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Template } from "@patchproof/workspace";
import { withBaseline } from "./measure.js";
import { discard } from "./steps.js";
import { makeTemplates } from "./templates.js";
import type { FullTask, GraderOptions, GradingTask, InstalledTask, Prepared, PreparedTask } from "./types.js";

/**
 * Installs the task's dependencies, once, and takes its baseline. A task on which no patch could be
 * judged comes back as a failure, before any agent has been paid.
 */
export function prepareTask(task: GradingTask, options: GraderOptions = {}): Promise<PreparedTask | Failure> {
  return withTemplates(task, options, (installed) => withBaseline(installed, options));
}

/** Installs, and gives `work` the result. The templates are removed unless it succeeds; then that is left to the caller. */
export async function withTemplates<T extends object>(
  task: GradingTask,
  options: GraderOptions,
  work: (installed: InstalledTask) => Promise<T | Failure>,
): Promise<(T & Pick<Prepared, "dispose">) | Failure> {
  if (task.stack.tests.length === 0) {
    return fail(
      "execution_gap",
      "task",
      "There is no test command, so nothing can validate a patch.",
      "Give the task `commands: { test: … }`.",
    );
  }
  const owned: Pick<Template, "dispose">[] = [];
  const dispose = async (): Promise<void> => {
    for (const each of owned.splice(0)) await discard(each, options);
  };
  try {
    const installed = await makeTemplates(task as FullTask, owned, options);
    const outcome = isFailure(installed) ? installed : await work(installed);
    if (!isFailure(outcome)) return { ...outcome, dispose };
    await dispose();
    return outcome;
  } catch (error) {
    await dispose();
    throw error;
  }
}
