import type { GitStore } from "../git/store.js";
import type { Cleanup } from "../types/host.js";
import type { Confinement } from "../types/sandbox.js";
import type { ChangedPaths } from "./changed-paths.js";
import { FolderPool } from "./folder-pool.js";
import { copyLayers, type Layer } from "./layer.js";
import { asOverlay, type Mounted, type Overlaid } from "./overlaid.js";

/** The folder of one workspace, for as long as that is open. */
export interface Lease {
  readonly dir: string;
  /** Set where the environment is mounted, and not copied. */
  readonly mounted?: Mounted;
  /** What has changed in it, where that is known without reading its files. */
  changes?(): Promise<ChangedPaths | undefined>;
  release(): Promise<Cleanup>;
}

/** Git reads a smaller checkout in less time than the scan takes to start. */
const LEAST_SCANNED = 1000;

export function worstOf(cleanups: readonly Cleanup[]): Cleanup {
  return cleanups.find(({ removed }) => !removed) ?? { removed: true };
}

/** What an install left, and the folders that hold it. Both go when the last user lets go. */
export class Installed {
  readonly layer: Layer;
  readonly excluded: readonly string[];
  readonly restored: readonly string[];
  readonly #store: GitStore;
  readonly #discard: () => Promise<Cleanup>;
  #folders: Promise<{ pool: FolderPool; overlaid?: Overlaid }> | undefined;
  users = 0;

  constructor(
    store: GitStore,
    parts: Pick<Installed, "layer" | "excluded" | "restored">,
    discard: () => Promise<Cleanup>,
  ) {
    this.layer = parts.layer;
    this.excluded = parts.excluded;
    this.restored = parts.restored;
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
        : worstOf([...(await this.#closeFolders()), await this.#discard()]);
    return () => (release ??= letGo());
  }

  /** A folder with this environment and the checkout. */
  async lease(checkout: Layer, confinement: Confinement | undefined): Promise<Lease> {
    const [store, layer] = [this.#store, this.layer];
    this.#folders ??= asOverlay(store, confinement, layer).then((overlaid) => ({
      overlaid,
      pool: overlaid ? new FolderPool(store, overlaid.copied, layer) : new FolderPool(store, layer),
    }));
    const { pool, overlaid } = await this.#folders;
    const folder = await pool.take(checkout);
    const mounted = await overlaid?.mount(folder.dir).catch(async (error: unknown) => {
      await pool.giveBack(folder);
      throw error;
    });
    // With a copied environment larger than the checkout, the scan costs more than reading the checkout does.
    const isWorthAScan =
      checkout.paths.size >= Math.max(LEAST_SCANNED, (overlaid?.copied ?? layer).paths.size);
    let scans: Promise<ChangedPaths | undefined> = Promise.resolve(undefined);
    return {
      dir: folder.dir,
      mounted,
      ...(isWorthAScan && { changes: () => (scans = scans.then(() => pool.changesIn(folder))) }),
      async release() {
        await scans;
        // Nothing uses the mount any more, so the folder can be put right while that ends.
        return pool.giveBack(folder, mounted?.close());
      },
    };
  }

  async #closeFolders(): Promise<Cleanup[]> {
    const { pool, overlaid } = (await this.#folders?.catch(() => undefined)) ?? {};
    return [
      ...((await pool?.close()) ?? []),
      ...(overlaid ? [await this.#store.host.remove(overlaid.copied.dir)] : []),
    ];
  }

  copyTo(dir: string): Promise<void> {
    return copyLayers(this.#store, [this.layer], dir);
  }
}
