import type { Executor } from "@patchproof/workspace";
import { collectGarbage, defineExecutor, localHost, openRepository } from "@patchproof/workspace/kit";

export interface TempCloneOptions {
  /** Where the temporary folders go. Default: the system's temporary folder. */
  readonly parentDir?: string;
}

/** Workspaces in temporary folders on this machine. Nothing is kept. */
export function tempClone({ parentDir }: TempCloneOptions = {}): Executor {
  const host = localHost(parentDir);
  return defineExecutor({
    name: "temp-clone",
    steps: (source) => [
      `clone ${source} into a temporary folder`,
      "give each attempt a workspace of its own, with no history after the base",
      "remove the clone and every workspace",
    ],
    open: (source, options) => openRepository(host, source, options),
    gc: () => collectGarbage(parentDir),
  });
}
