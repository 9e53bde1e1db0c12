import { isCausedBy, isPatchproofError, PatchproofError } from "@patchproof/errors";
import type { Task } from "@patchproof/suite";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Repository } from "@patchproof/workspace";
import { commitTests } from "./given-tests.js";
import { commitHarborTask } from "./harbor-revisions.js";

interface Revisions {
  readonly base: string;
  readonly solution?: string;
  /** The files that an imported task, or `tests`, calls its tests. */
  readonly testFiles?: readonly string[];
  readonly withoutReference?: boolean;
  /** With `tests`, the commit that the suite names, since `solution` is then made from it. */
  readonly named?: string;
}

/** A revision that the user named and the repository lacks is bad input. A repository without commits is not. */
export async function resolveRevisions(task: Task, repository: Repository): Promise<Revisions | Failure> {
  const { prebuilt } = task;
  if (prebuilt?.harbor) return commitHarborTask(repository, task, prebuilt, prebuilt.harbor);
  const refuse = (key: "base" | "solution", message: string, hint: string): PatchproofError =>
    new PatchproofError("UNKNOWN_REVISION", `Task "${task.id}": ${message}`, {
      hint,
      position: task.positions?.[key],
      badInput: true,
    });
  const named = async (key: "base" | "solution"): Promise<string | undefined> => {
    const revision = task[key];
    if (revision === undefined) return undefined;
    const commit = await repository.resolve(revision);
    if (commit !== undefined) return commit;
    const hint =
      "Give a hash, branch or tag that it has. A shallow clone needs `git fetch --unshallow` first.";
    throw refuse(key, `${task.repo.name} has no revision "${revision}".`, hint);
  };

  const solution = await named("solution");
  const base =
    (await named("base")) ?? (await repository.resolve(solution === undefined ? "HEAD" : `${solution}^`));
  const { imported, tests } = task;
  if (base !== undefined && imported) {
    const made = await commitImported(repository, base, imported);
    // A stored task comes back as an imported one.
    return tests && imported.reference.length === 0 && !isFailure(made)
      ? { ...made, withoutReference: true }
      : made;
  }
  if (base !== undefined && tests)
    return {
      base,
      solution: await commitTests(repository, solution ?? base, tests),
      testFiles: Object.keys(tests),
      withoutReference: solution === undefined,
      named: solution,
    };
  if (base !== undefined) return { base, solution };
  if (solution !== undefined) {
    throw refuse(
      "solution",
      "the solution has no parent to start from.",
      "Name a `base`, or deepen a shallow clone with `git fetch --unshallow`.",
    );
  }
  throw new PatchproofError("NO_COMMITS", "it has no commit at HEAD.", {
    hint: "Commit something, or name a `base`.",
  });
}

async function commitImported(
  repository: Repository,
  base: string,
  { hiddenTests, reference }: NonNullable<Task["imported"]>,
): Promise<Revisions | Failure> {
  const onTop = async (parent: string, bytes: Buffer): Promise<string> =>
    bytes.length === 0
      ? parent
      : (await repository.commit(parent, { bytes }, "Imported", "2000-01-01T00:00:00Z")).commit;
  try {
    const tested = await onTop(base, hiddenTests);
    const solution = await onTop(tested, reference);
    return {
      base,
      solution,
      testFiles: (await repository.diff(base, tested)).changes.map(({ path }) => path),
    };
  } catch (error) {
    if (
      !isPatchproofError(error, "TOOL_FAILED") ||
      isCausedBy(error, "CONNECTION_LOST", "ENOSPC", "ETIMEDOUT")
    )
      throw error;
    return fail("invalid_task", "task", `Its patches do not apply to its base: ${error.message}`);
  }
}
