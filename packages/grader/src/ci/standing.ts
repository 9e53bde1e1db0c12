import { lockfileCommand } from "@patchproof/stack";
import { referenceOf } from "@patchproof/task";
import type { RepositoryCheck } from "@patchproof/needs";
import type { GraderOptions, InstalledTask } from "../types.js";
import { standingOf } from "../rules/ci.js";
import { type CheckRuns, runRepositoryChecks } from "./run.js";
import type { CheckRun, CheckStanding } from "./types.js";

/** The checks that apply to the task's base. One for a lockfile that it does not have would always pass. */
async function checksOf({ ci, stack, repository, base }: InstalledTask): Promise<RepositoryCheck[]> {
  const checks = ci?.checks ?? [];
  const hasLockfile =
    checks.some(({ kind }) => kind === "lockfile") &&
    lockfileCommand(stack, await repository.listFiles(base)) !== undefined;
  return checks.filter(({ kind }) => kind !== "lockfile" || hasLockfile);
}

/** In an evaluation, a check counts if it passes with the reference, or without one at the base. */
export async function standingInEvaluation(
  task: InstalledTask,
  options: GraderOptions,
): Promise<CheckStanding[]> {
  const [checks, patch] = [await checksOf(task), referenceOf(task)];
  const runs = await runRepositoryChecks(task, checks, { patch, testChanges: "put_back" }, options);
  const where = patch ? "with the reference patch" : "at the base";
  return checks.map((check) => standingOf(check, runs.get(check.name), `it fails ${where}`));
}

/** In a repair, one that is red at the head has to turn green, unless it does not pass on the target branch either. */
export async function standingInRepair(
  task: InstalledTask,
  target: {
    /** Whether all of the target's commits are in the branch. If not, a check may simply be newer than the branch. */
    readonly isMerged: () => Promise<boolean>;
    readonly run: (checks: readonly RepositoryCheck[]) => Promise<CheckRuns | undefined>;
  },
  options: GraderOptions,
): Promise<CheckStanding[]> {
  const checks = await checksOf(task);
  const runs = await runRepositoryChecks(task, checks, { testChanges: "keep_all", twice: true }, options);
  const isRed = ({ name }: RepositoryCheck): boolean =>
    runs.get(name)?.status === "failed" && !runs.get(name)?.flaky;
  const isMissing = (run: CheckRun | undefined): boolean =>
    run?.status === "not_run" && run.isMissing === true;
  const mayBeRemoved = [...runs.values()].some(isMissing) && (await target.isMerged());
  // A check may need what one before it makes, so all of them run there.
  const there = mayBeRemoved || checks.some(isRed) ? await target.run(checks) : undefined;
  return checks.map((check) => {
    const run = runs.get(check.name);
    if (
      mayBeRemoved &&
      run?.status === "not_run" &&
      run.isMissing &&
      there?.get(check.name)?.status === "passed"
    )
      return { check, standing: "red", detail: `It passes on the target branch, but here ${run.detail}.` };
    const excuse = runs.get(check.name)?.flaky
      ? "it is flaky"
      : there?.get(check.name)?.status === "failed"
        ? "it is red on the target branch too"
        : undefined;
    return standingOf(check, runs.get(check.name), excuse);
  });
}
