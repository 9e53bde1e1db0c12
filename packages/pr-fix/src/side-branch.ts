import { isCausedBy, PatchproofError } from "@patchproof/errors";
import type { Remote, Repository } from "@patchproof/workspace";

const FOLDER = "patchproof";

/**
 * The names that one fix may have, in the order in which they are tried. Git keeps no branch inside another, so one
 * named `patchproof` rules out the first. A rerun looks under all of them, since what was in the way may be gone.
 */
export function sideBranchNames(id: string): string[] {
  return [`${FOLDER}/${id}`, `${FOLDER}-${id}`, `${FOLDER}-${id}-2`];
}

/** Pushes `commit` under the first name that is free. Undefined when `mayPush` said no. */
export async function pushSideBranch(
  repository: Repository,
  remote: Remote,
  commit: string,
  names: readonly string[],
  mayPush: (branch: string) => boolean,
): Promise<{ branch: string; commit: string } | undefined> {
  const tipOf = (branch: string): Promise<string | undefined> =>
    repository.fetch(remote, `refs/heads/${branch}`);
  const free: string[] = [];
  for (const branch of names) {
    const left = await tipOf(branch);
    if (left === undefined) free.push(branch);
    // An earlier run may have pushed it, and then failed to open the pull request.
    else if ((await repository.diff(left, commit)).changes.length === 0) return { branch, commit: left };
  }
  let refusal: unknown;
  for (const branch of free) {
    if (!mayPush(branch)) return undefined;
    try {
      await repository.push(remote, commit, branch);
      return { branch, commit };
    } catch (error) {
      // A branch that is there now is another run's, at this very moment. Hosts word a clash of names in their own
      // ways, so the usual one is looked for. Any other refusal is the host's rule, and stands.
      const inTheWay = isCausedBy(error, "REF_MOVED")
        ? (await tipOf(branch)) === undefined
        : branch.startsWith(`${FOLDER}/`) && (await tipOf(FOLDER)) !== undefined;
      if (!inTheWay) throw error;
      refusal = error;
    }
  }
  throw new PatchproofError(
    "NO_FREE_BRANCH",
    `Other branches are in the way of ${names.join(", ")}.${refusal instanceof Error ? ` ${refusal.message}` : ""}`,
    { hint: "Delete or rename one of them, and run the fix again." },
  );
}
