import { isSourceFile, testPathFilter } from "@patchproof/stack";
import type { TaskDefaults } from "@patchproof/suite";
import { type GradingTask, pathMatcher, resolveTask, type Solution } from "@patchproof/task";
import { isFailure } from "@patchproof/verdict";
import type { LogEntry, Repository } from "@patchproof/workspace";
import type { Keys } from "./keys.js";
import { marksOf } from "./marks.js";
import type { MineRequest, Rejection } from "./types.js";

export interface Candidate extends GradingTask {
  readonly solution: Solution;
  /** The keys to write into its task. */
  readonly written: TaskDefaults;
}

/** In any stack. Most commits change nothing else, and are told by their files' names alone. */
const NEVER_SOURCE =
  /\.(md|rst|txt|ya?ml|lock)$|(^|\/)(package(-lock)?\.json|go\.(mod|sum)|LICEN[SC]E|\.gitignore)$/;

const filtered = (reason: string): Rejection => ({ kind: "filtered", reason });

/** Whether a commit changes source and tests together, within the filters. Runs none of its code. */
export async function examine(
  repository: Repository,
  { commit, message, parents: [base], paths: changed }: LogEntry,
  request: MineRequest,
  keys: Keys,
): Promise<{ candidate: Candidate; marks: string[] } | Rejection> {
  const { paths, maxFiles = 20, maxLines = 500 } = request;
  if (base === undefined) return filtered("has no parent");
  if (changed?.every((path) => NEVER_SOURCE.test(path))) return filtered("changes no source");
  const {
    written,
    all: { repo, criteria, flags, ...given },
  } = await keys.at(base);
  // Most commits are no candidates, and their needs are never read.
  const plan = await resolveTask(repository, { ...given, base, solution: commit, withoutNeeds: true });
  if (isFailure(plan))
    return filtered(plan.code === "PAUSED" ? "the repository opts out" : "no stack is recognised");

  const { guidance, solution, stack } = plan;
  const isTest = testPathFilter(stack.testPaths);
  const isCode = (path: string): boolean => !isTest(path) && isSourceFile(stack, path);
  const source = solution?.reference.changes.map(({ path }) => path).filter(isCode) ?? [];
  if (!solution || source.length === 0) return filtered("changes no source");
  if (solution.testFiles.length === 0) return filtered("changes no test");
  const isRun = (path: string): boolean =>
    stack.projects?.some(({ dir }) => dir === "." || path.startsWith(`${dir}/`)) ?? true;
  if (!solution.testFiles.some(isRun)) return filtered("changes no test of this project");
  if (paths?.length && !source.some(pathMatcher(paths))) return filtered("is outside the paths");
  if (solution.reference.changes.some(({ path }) => pathMatcher(guidance.blockedPaths)(path)))
    return filtered("changes a blocked path");
  const code = await repository.diff(base, commit, isCode);
  const lines = code.bytes.toString("latin1").match(/^[+-](?![+-]{2} )/gm)?.length ?? 0;
  if (source.length > maxFiles || lines > maxLines) return filtered("is too large");
  const whole = await resolveTask(repository, {
    ...given,
    base,
    solution: commit,
    settingsIn: ".patchproof.yml",
  });
  if (isFailure(whole)) return { kind: "environment", reason: whole.reason, hint: whole.hint };
  return {
    candidate: { ...whole, repository, solution, written },
    marks: marksOf({ commit, message }, code, await repository.diff(base, commit, isTest)),
  };
}
