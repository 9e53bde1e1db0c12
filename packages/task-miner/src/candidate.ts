import { filesAt, pathMatcher, readPolicy, stackOf } from "@patchproof/attempt/internal";
import { type GradingTask, type Solution, splitSolution } from "@patchproof/grader";
import { isSourceFile, testPathFilter } from "@patchproof/stack/internal";
import { isFailure } from "@patchproof/verdict";
import type { LogEntry, Repository } from "@patchproof/workspace";
import type { MineRequest, Rejection } from "./types.js";

export type Candidate = GradingTask & { readonly solution: Solution };

const filtered = (reason: string): Rejection => ({ kind: "filtered", reason });

/** Whether a commit changes source and tests together, within the filters. Runs none of its code. */
export async function examine(
  repository: Repository,
  { commit, parents: [base] }: LogEntry,
  request: MineRequest,
): Promise<Candidate | Rejection> {
  const { paths, maxFiles = 20, maxLines = 500, testPaths = [], installEnv, installFiles } = request;
  if (base === undefined) return filtered("has no parent");
  const files = await filesAt(repository, base);
  const policy = await readPolicy(repository, base, files);
  if (isFailure(policy)) return filtered("the repository opts out");
  const detected = await stackOf(files, { ...policy.commands, ...request.commands });
  if (isFailure(detected)) return filtered("no stack is recognised");

  const stack = { ...detected, testPaths: [...detected.testPaths, ...testPaths] };
  const solution = await splitSolution(repository, base, commit, stack);
  const isTest = testPathFilter(stack.testPaths);
  const isCode = (path: string): boolean => !isTest(path) && isSourceFile(stack, path);
  const source = solution.reference.changes.map(({ path }) => path).filter(isCode);
  if (source.length === 0) return filtered("changes no source");
  if (solution.testFiles.length === 0) return filtered("changes no test");
  if (paths?.length && !source.some(pathMatcher(paths))) return filtered("is outside the paths");
  if (solution.reference.changes.some(({ path }) => pathMatcher(policy.blockedPaths)(path)))
    return filtered("changes a blocked path");
  const lines =
    (await repository.diff(base, commit, isCode)).bytes.toString("latin1").match(/^[+-](?![+-]{2} )/gm)
      ?.length ?? 0;
  if (source.length > maxFiles || lines > maxLines) return filtered("is too large");
  return { repository, base, stack, solution, installEnv, installFiles };
}
