import { type Stack, testPathFilter } from "@patchproof/stack";
import { mixedFileAt } from "@patchproof/stack/internal";
import type { Patch, Repository } from "@patchproof/workspace";

export interface Solution {
  readonly commit: string;
  /** Its changes to tests and their configuration. */
  readonly hiddenTests: Patch;
  /** The rest. */
  readonly reference: Patch;
  /** The files in which it changes tests: those of `hiddenTests`, and source with tests inside. */
  readonly testFiles: readonly string[];
}

/** Divides what a commit changes into its hidden tests and its reference patch. */
export async function splitSolution(
  repository: Repository,
  base: string,
  commit: string,
  stack: Stack,
): Promise<Solution> {
  const isTest = testPathFilter(stack.testPaths);
  const hiddenTests = await repository.diff(base, commit, isTest);
  const reference = await repository.diff(base, commit, (path) => !isTest(path));
  const testFiles = hiddenTests.changes.map(({ path }) => path);
  for (const { path } of reference.changes) {
    const rules = mixedFileAt(stack, path);
    const testsAt = async (at: string): Promise<unknown> =>
      rules?.tests?.((await repository.readFile(at, path))?.toString());
    if (rules?.tests && (await testsAt(base)) !== (await testsAt(commit))) testFiles.push(path);
  }
  return { commit, hiddenTests, reference, testFiles };
}

/** The known fix, if there is one. */
export function referenceOf(task: {
  readonly solution?: Solution;
  readonly withoutReference?: boolean;
}): Patch | undefined {
  return task.withoutReference ? undefined : task.solution?.reference;
}
