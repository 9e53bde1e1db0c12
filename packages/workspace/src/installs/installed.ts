import type { GitStore } from "../git/store.js";
import type { Cleanup } from "../types/host.js";
import type { Confinement } from "../types/sandbox.js";
import { FolderPool } from "./folder-pool.js";
import { copyLayers, type Layer } from "./layer.js";
import { type Leases, Shared, worstOf } from "./lease.js";
import { leasesAhead } from "./leases-ahead.js";
import { isWorthAMount, Overlaid } from "./overlaid.js";

/** What an install left, and the folders that hold it. Both go when the last user lets go. */
export class Installed extends Shared {
  readonly layer: Layer;
  readonly excluded: readonly string[];
  readonly restored: readonly string[];
  readonly #store: GitStore;
  readonly #pool: FolderPool;
  #overlaid: Promise<Overlaid | undefined> | undefined;

  constructor(
    store: GitStore,
    parts: Pick<Installed, "layer" | "excluded" | "restored">,
    discard: () => Promise<Cleanup>,
  ) {
    super(async () => worstOf([...(await this.#closeFolders()), await discard()]));
    this.layer = parts.layer;
    this.excluded = parts.excluded;
    this.restored = parts.restored;
    this.#store = store;
    this.#pool = new FolderPool(store, parts.layer);
  }

  /** Folders with this environment and the checkout. */
  async leasesOf(checkout: Layer, confinement: Confinement | undefined): Promise<Leases> {
    const overlaid =
      isWorthAMount(this.layer, checkout) &&
      (await (this.#overlaid ??= Overlaid.open(this.#store, confinement, this.layer)));
    return overlaid
      ? leasesAhead(() => overlaid.lease(checkout))
      : { take: () => this.#pool.lease(checkout), close: () => Promise.resolve({ removed: true }) };
  }

  async #closeFolders(): Promise<Cleanup[]> {
    const overlaid = await this.#overlaid?.catch(() => undefined);
    return [...(await this.#pool.close()), ...((await overlaid?.close()) ?? [])];
  }

  copyTo(dir: string): Promise<void> {
    return copyLayers(this.#store, [this.layer], dir);
  }
}
