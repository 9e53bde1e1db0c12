import { isSourceFile, testPathFilter } from "@patchproof/stack";
import { type GradingTask, pathMatcher, resolveTask, type Solution } from "@patchproof/task";
import { isFailure } from "@patchproof/verdict";
import type { LogEntry, Repository } from "@patchproof/workspace";
import { marksOf } from "./marks.js";
import type { MineRequest, Rejection } from "./types.js";

export type Candidate = GradingTask & { readonly solution: Solution };

const filtered = (reason: string): Rejection => ({ kind: "filtered", reason });

/** Whether a commit changes source and tests together, within the filters. Runs none of its code. */
export async function examine(
  repository: Repository,
  { commit, message, parents: [base] }: LogEntry,
  request: MineRequest,
): Promise<{ candidate: Candidate; marks: string[] } | Rejection> {
  const { paths, maxFiles = 20, maxLines = 500, commands, testPaths, installEnv, installFiles } = request;
  if (base === undefined) return filtered("has no parent");
  const plan = await resolveTask(repository, {
    base,
    solution: commit,
    commands,
    testPaths,
    installEnv,
    installFiles,
  });
  if (isFailure(plan))
    return filtered(plan.code === "PAUSED" ? "the repository opts out" : "no stack is recognised");

  const { guidance, solution, ...settled } = plan;
  const { stack } = settled;
  const isTest = testPathFilter(stack.testPaths);
  const isCode = (path: string): boolean => !isTest(path) && isSourceFile(stack, path);
  const source = solution?.reference.changes.map(({ path }) => path).filter(isCode) ?? [];
  if (!solution || source.length === 0) return filtered("changes no source");
  if (solution.testFiles.length === 0) return filtered("changes no test");
  if (paths?.length && !source.some(pathMatcher(paths))) return filtered("is outside the paths");
  if (solution.reference.changes.some(({ path }) => pathMatcher(guidance.blockedPaths)(path)))
    return filtered("changes a blocked path");
  const code = await repository.diff(base, commit, isCode);
  const lines = code.bytes.toString("latin1").match(/^[+-](?![+-]{2} )/gm)?.length ?? 0;
  if (source.length > maxFiles || lines > maxLines) return filtered("is too large");
  return {
    candidate: { ...settled, repository, solution },
    marks: marksOf({ commit, message }, code, await repository.diff(base, commit, isTest)),
  };
}
