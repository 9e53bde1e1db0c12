import { testPathFilter, withTestFiles } from "@patchproof/stack";
import { splitSolution } from "@patchproof/task";
import type { InstalledTask } from "../types.js";
import type { Measured } from "./types.js";

/**
 * A runner's configuration can take any file for a test, and only running it tells. Every file that a test
 * came from becomes a test path, so that it is put back, and hidden if the solution changes it.
 */
export async function withDiscoveredTests(
  task: InstalledTask,
  measured: Measured | undefined,
): Promise<InstalledTask> {
  const isTest = testPathFilter(task.stack.testPaths);
  const files = new Set(measured?.run.tests.flatMap(({ file }) => (file && !isTest(file) ? [file] : [])));
  if (files.size === 0) return task;
  const stack = withTestFiles(task.stack, [...files]);
  const solution =
    task.solution && (await splitSolution(task.repository, task.base, task.solution.commit, stack));
  return { ...task, stack, solution };
}
