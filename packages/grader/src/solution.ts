import { type Stack, testPathFilter } from "@patchproof/stack";
import type { Patch, Repository } from "@patchproof/workspace";

export interface Solution {
  readonly commit: string;
  /** Its changes to tests and their configuration. */
  readonly hiddenTests: Patch;
  /** The rest. */
  readonly reference: Patch;
}

export async function splitSolution(
  repository: Repository,
  base: string,
  commit: string,
  stack: Stack,
): Promise<Solution> {
  const isTest = testPathFilter(stack.testPaths);
  return {
    commit,
    hiddenTests: await repository.diff(base, commit, isTest),
    reference: await repository.diff(base, commit, (path) => !isTest(path)),
  };
}
