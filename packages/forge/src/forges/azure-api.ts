import { isCausedBy } from "@patchproof/errors";

/** Those of Services and Server 2022, of Server 2020, of Server 2019, and of Team Foundation Server 2018. */
const VERSIONS = ["7.0", "6.0", "5.0", "4.1"];

/** Sends a request with the `api-version=…` that it is given. `preview` is for a resource that was never released. */
export type Versioned = <T>(send: (version: string) => Promise<T>, preview?: boolean) => Promise<T>;

/** Steps down to a version that the server has, and keeps to it. A refused request did nothing, so a write is safe too. */
export function negotiator(): Versioned {
  let known = 0;
  const versioned: Versioned = async (send, preview = false) => {
    const index = known;
    try {
      return await send(`api-version=${VERSIONS[index] ?? ""}${preview ? "-preview.1" : ""}`);
    } catch (error) {
      if (isCausedBy(error, "VssInvalidPreviewVersionException") && !preview) return versioned(send, true);
      if (!isCausedBy(error, "VssVersionOutOfRangeException") || index === VERSIONS.length - 1) throw error;
      known = Math.max(known, index + 1);
      return versioned(send, preview);
    }
  };
  return versioned;
}

/**
 * Finds the path of a repository's project, by asking. On a Server, what comes before `_git` has any number of parts.
 * It may end at the collection, when the project has the repository's name, or go on to a team.
 */
export async function inProject<T>(
  { owner, repo }: { readonly owner: string; readonly repo: string },
  read: (project: string) => Promise<T>,
): Promise<{ project: string; found: T }> {
  const errors: unknown[] = [];
  const withoutTeam = /^(.+\/.+)\/[^/]+$/.exec(owner)?.slice(1) ?? [];
  for (const project of [owner, `${owner}/${repo}`, ...withoutTeam]) {
    try {
      return { project, found: await read(project) };
    } catch (error) {
      if (!isCausedBy(error, "NOT_FOUND", "HOST_CONFUSED")) throw error;
      errors.push(error);
    }
  }
  throw errors[0];
}
