import type { GitStore } from "../git/store.js";
import type { Cleanup } from "../types/host.js";
import { FolderPool } from "./folder-pool.js";
import { copyLayers, type Layer } from "./layer.js";

export function worstOf(cleanups: readonly Cleanup[]): Cleanup {
  return cleanups.find(({ removed }) => !removed) ?? { removed: true };
}

/** What an install left, and the folders that hold it. Both go when the last user lets go. */
export class Installed {
  readonly layer: Layer;
  readonly excluded: readonly string[];
  readonly restored: readonly string[];
  readonly folders: FolderPool;
  readonly #store: GitStore;
  readonly #discard: () => Promise<Cleanup>;
  users = 0;

  constructor(
    store: GitStore,
    parts: Pick<Installed, "layer" | "excluded" | "restored">,
    discard: () => Promise<Cleanup>,
  ) {
    this.layer = parts.layer;
    this.excluded = parts.excluded;
    this.restored = parts.restored;
    this.folders = new FolderPool(store, parts.layer);
    this.#store = store;
    this.#discard = discard;
  }

  /** Returns the function that lets go. It may be called more than once. */
  hold(): () => Promise<Cleanup> {
    this.users++;
    let release: Promise<Cleanup> | undefined;
    const letGo = async (): Promise<Cleanup> =>
      --this.users > 0
        ? { removed: true }
        : worstOf([...(await this.folders.close()), await this.#discard()]);
    return () => (release ??= letGo());
  }

  copyTo(dir: string): Promise<void> {
    return copyLayers(this.#store, [this.layer], dir);
  }
}
