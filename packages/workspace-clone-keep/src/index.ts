import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { withoutCredential } from "@patchproof/command-runner";
import { describeError, PatchproofError } from "@patchproof/errors";
import type { Executor, OpenOptions } from "@patchproof/workspace";
import { type ProjectRegistry, worktree } from "@patchproof/workspace-worktree";
import { collectGarbage, defineExecutor, gitWithRemote, localHost } from "@patchproof/workspace/kit";

export interface CloneKeepOptions {
  /** The clones are kept in its folder. */
  readonly registry: ProjectRegistry;
  /** Where the temporary folders go. Default: the system's temporary folder. */
  readonly parentDir?: string;
}

/** Clones a repository once and registers it as a project. The work then goes through worktrees. */
export function cloneKeep({ registry, parentDir }: CloneKeepOptions): Executor {
  const worktrees = worktree({ registry, parentDir });
  const host = localHost(registry.dir);

  /** The clone is made aside and moved into place whole, so a failure or a kill leaves no half of one. */
  async function cloneTo(path: string, url: string, { credential, signal }: OpenOptions): Promise<void> {
    if (existsSync(path)) {
      throw new PatchproofError("FOLDER_UNUSABLE", `${path} is in the way.`, {
        hint: "Remove it, or register it with `patchproof projects add`.",
      });
    }
    const draft = await host.makeTempDir("patchproof-clone-", []);
    try {
      const clone = join(draft, "clone");
      await gitWithRemote(
        host,
        ["clone", "--quiet", "--template=", "--origin=origin"],
        { url, credential },
        [clone],
        { signal },
      );
      await gitWithRemote(
        host,
        ["-C", clone, "remote", "set-url", "origin"],
        { url: withoutCredential(url) },
        [],
      );
      await rename(clone, path);
    } catch (cause) {
      throw new PatchproofError("CLONE_FAILED", describeError(cause), {
        hint: "Check that `git clone` of it works in your shell without a prompt.",
        cause,
      });
    } finally {
      await host.remove(draft);
    }
  }

  return defineExecutor({
    name: "clone-keep",
    steps: (source) => [
      `clone ${source} and register it as a project, unless it is one already`,
      ...worktrees.plan(source).steps.slice(1),
    ],
    async open(source, options) {
      const provide: Parameters<ProjectRegistry["ensure"]>[1] = async (path) => {
        await cloneTo(path, source, options);
        return { path, kept: true, undo: () => host.remove(path) };
      };
      // A path is a clone on this machine already.
      if (!isAbsolute(source)) await registry.ensure(source, provide, options.signal);
      return worktrees.open(source, options);
    },
    gc: async () => [...(await collectGarbage(registry.dir)), ...(await worktrees.gc())],
  });
}
