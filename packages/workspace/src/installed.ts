import { copyLayers, type Layer } from "./layer.js";
import { SlotPool } from "./slots.js";
import type { Store } from "./store.js";
import type { Cleanup } from "./types.js";

export function worstOf(cleanups: readonly Cleanup[]): Cleanup {
  return cleanups.find(({ removed }) => !removed) ?? { removed: true };
}

/** What an install left, and the slots that hold it. Both go when the last user lets go. */
export class Installed {
  readonly layer: Layer;
  readonly excluded: readonly string[];
  readonly restored: readonly string[];
  readonly slots: SlotPool;
  readonly #store: Store;
  readonly #discard: () => Promise<Cleanup>;
  users = 0;

  constructor(
    store: Store,
    parts: Pick<Installed, "layer" | "excluded" | "restored">,
    discard: () => Promise<Cleanup>,
  ) {
    this.layer = parts.layer;
    this.excluded = parts.excluded;
    this.restored = parts.restored;
    this.slots = new SlotPool(store, parts.layer);
    this.#store = store;
    this.#discard = discard;
  }

  /** Returns the function that lets go. It may be called more than once. */
  hold(): () => Promise<Cleanup> {
    this.users++;
    let release: Promise<Cleanup> | undefined;
    const letGo = async (): Promise<Cleanup> =>
      --this.users > 0 ? { removed: true } : worstOf([...(await this.slots.close()), await this.#discard()]);
    return () => (release ??= letGo());
  }

  copyTo(dir: string): Promise<void> {
    return copyLayers(this.#store, [this.layer], dir);
  }
}
