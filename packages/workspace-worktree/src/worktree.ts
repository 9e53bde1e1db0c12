import { isAbsolute } from "node:path";
import { PatchproofError } from "@patchproof/errors";
import type { Executor } from "@patchproof/workspace";
import { collectGarbage, defineExecutor, localHost, openRepository } from "@patchproof/workspace/kit";
import { identify, inspectCheckout } from "./address.js";
import type { ProjectRegistry } from "./registry.js";

export interface WorktreeOptions {
  /** Where a URL's clone is looked up. */
  readonly registry?: ProjectRegistry;
  /** A folder that is used for a URL too, if it is a checkout of that repository. */
  readonly checkout?: string;
  /** Where the temporary folders go. Default: the system's temporary folder. */
  readonly parentDir?: string;
}

/**
 * Workspaces from a clone that is here already. Its objects are read in place. It gets no linked worktree, which
 * would hold the fix, give the agent its `.git`, and make processes fight over its locks.
 */
export function worktree({ registry, checkout, parentDir }: WorktreeOptions = {}): Executor {
  const host = localHost(parentDir);

  async function cloneOf(source: string): Promise<string> {
    const project = await registry?.find(source);
    if (project) return project.path;
    const near = checkout === undefined ? undefined : await inspectCheckout(checkout);
    if (near?.remotes.some((remote) => identify(remote) === identify(source))) return near.top;
    throw new PatchproofError(
      "NO_SUCH_PROJECT",
      `${identify(source)} has no registered clone on this machine.`,
      {
        hint: "Register yours with `patchproof projects add PATH`, or use the clone-keep executor.",
      },
    );
  }

  return defineExecutor({
    name: "worktree",
    steps: (source) => [
      `read the local clone of ${source}, and fetch only what it lacks`,
      "give each attempt a working tree of its own, with no history after the base",
      "remove every working tree; the clone's branches, index and files stay as they are",
    ],
    open: async (source, options) =>
      openRepository(host, source, {
        ...options,
        borrow: isAbsolute(source) ? source : await cloneOf(source),
      }),
    gc: () => collectGarbage(parentDir),
  });
}
