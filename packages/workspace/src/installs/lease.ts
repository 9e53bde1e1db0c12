import type { GitStore } from "../git/store.js";
import type { Cleanup } from "../types/host.js";
import type { MountedOverlays } from "../types/sandbox.js";
import type { ChangedPaths } from "./changed-paths.js";

/** The folder of one workspace, for as long as that is open. */
export interface Lease {
  readonly dir: string;
  /** Set where the environment is mounted, and not copied. */
  readonly mounted?: Mounted;
  /** What has changed in it, where that is known without reading its files. */
  readonly changes?: () => Promise<ChangedPaths | undefined>;
  /** Set where the checkout is mounted too. Call it once the mount is closed. */
  readonly mountAgain?: () => Promise<Mounted>;
  readonly release: () => Promise<Cleanup>;
}

/** One workspace's folder with its environment under it. */
export interface Mounted extends Pick<MountedOverlays, "confinement" | "close"> {
  /** Its commands and files see what is mounted. */
  readonly store: GitStore;
  /** Closes it, and leaves in the folder a copy of all that it showed. */
  readonly detach: () => Promise<void>;
}

/** The folders of one template. */
export interface Leases {
  take(): Promise<Lease>;
  close(): Promise<Cleanup>;
}

export function worstOf(cleanups: readonly Cleanup[]): Cleanup {
  return cleanups.find(({ removed }) => !removed) ?? { removed: true };
}

/** Each call of the result adds a user, and returns the function that lets go. `release` follows the last user. */
export function sharing(release: () => Promise<Cleanup>): () => () => Promise<Cleanup> {
  let users = 0;
  return () => {
    users++;
    let done: Promise<Cleanup> | undefined;
    return () => (done ??= --users > 0 ? Promise.resolve({ removed: true }) : release());
  };
}
