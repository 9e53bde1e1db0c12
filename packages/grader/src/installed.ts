import { prepareEnvironment } from "@patchproof/environment";
import { type GradingTask, noTestCommand } from "@patchproof/task";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { GraderOptions, InstalledTask } from "./types.js";

/** Gives `work` the task with its environment. That is removed unless `work` succeeds; then it is left to the caller. */
export async function withEnvironment<T>(
  task: GradingTask,
  options: GraderOptions,
  work: (installed: InstalledTask) => Promise<T | Failure>,
): Promise<T | Failure> {
  if (task.stack.tests.length === 0) return noTestCommand(task);
  const environment = await prepareEnvironment(task, options);
  if (isFailure(environment)) return environment;
  try {
    const outcome = await work({ ...task, ...environment } as InstalledTask);
    if (isFailure(outcome)) await environment.dispose();
    return outcome;
  } catch (error) {
    await environment.dispose();
    throw error;
  }
}
