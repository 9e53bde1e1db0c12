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

/** Something that is released when its last user lets go. */
export class Shared {
  users = 0;
  readonly #release: () => Promise<Cleanup>;

  constructor(release: () => Promise<Cleanup>) {
    this.#release = release;
  }

  /** Returns the function that lets go. It may be called more than once. */
  hold(): () => Promise<Cleanup> {
    this.users++;
    let done: Promise<Cleanup> | undefined;
    return () => (done ??= --this.users > 0 ? Promise.resolve({ removed: true }) : this.#release());
  }
}
