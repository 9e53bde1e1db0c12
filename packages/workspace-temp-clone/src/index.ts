import { resolve } from "node:path";
import { type Executor, localHost, openRepository } from "@patchproof/workspace";

export interface TempCloneOptions {
  /** Where the temporary folders go. Default: the system's temporary folder. */
  readonly parentDir?: string;
}

/** Git reads an address as remote when a colon comes before the first slash. */
const REMOTE = /^[^/]+:/;

/** Workspaces in temporary folders on this machine. Nothing is kept. */
export function tempClone({ parentDir }: TempCloneOptions = {}): Executor {
  const host = localHost(parentDir);
  return {
    name: "temp-clone",
    plan: (source) => [
      `clone ${source} into a temporary folder`,
      "give each attempt a workspace of its own, with no history after the base",
      "remove the clone and every workspace",
    ],
    open: (source, options) => openRepository(host, REMOTE.test(source) ? source : resolve(source), options),
  };
}
