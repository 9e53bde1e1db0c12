import { setTimeout as sleep } from "node:timers/promises";
import { copyLayer, FOLDERS, type Layer, relocate } from "./layer.js";
import type { Store } from "./store.js";
import { joinNames, runTool, splitNames } from "./tools.js";
import type { Cleanup } from "./types.js";

const ROOTS = [...FOLDERS, "tmp"];
/**
 * A stamp, a tab and a path for each entry. No program can set a file's ctime or inode, so no write, rename or
 * change of mode can hide. A folder's times are left out, since its entries speak for themselves.
 */
const LIST = String.raw`find "$@" -type d -printf 'd%i:%m\t%p\0' -o -printf '%i:%C@\t%p\0'`;
/** The clock that file systems use moves in steps of up to 10 ms. */
const TICK_MS = 11;

export interface Slot {
  readonly dir: string;
  checkout: Layer;
  /** As `LIST` printed it when it was clean. Absent where it cannot be trusted, and the slot is used only once. */
  listing: Buffer | undefined;
  listedAt: number;
}

const pathOf = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);
const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** Folders that hold one environment. After use, one is scanned and only what changed is copied again. */
export class SlotPool {
  readonly #store: Store;
  readonly #environment: Layer;
  readonly #idle: Slot[] = [];
  #closed = false;

  constructor(store: Store, environment: Layer) {
    this.#store = store;
    this.#environment = environment;
  }

  async take(checkout: Layer): Promise<Slot> {
    const at = this.#idle.findIndex((slot) => slot.checkout === checkout);
    const [idle] = this.#idle.splice(at, 1);
    const slot =
      idle && (idle.checkout === checkout || (await this.#restore(idle, checkout)))
        ? idle
        : await this.#create(checkout, idle);
    const early = slot.listedAt + TICK_MS - performance.now();
    if (early > 0) await sleep(early);
    return slot;
  }

  /** Call when its commands have ended. */
  async giveBack(slot: Slot): Promise<Cleanup> {
    const restored = !this.#closed && (await this.#restore(slot));
    if (!restored || this.#closed) return this.#store.host.remove(slot.dir);
    this.#idle.push(slot);
    return { removed: true };
  }

  async close(): Promise<Cleanup[]> {
    this.#closed = true;
    return Promise.all(this.#idle.splice(0).map(({ dir }) => this.#store.host.remove(dir)));
  }

  async #create(checkout: Layer, spoilt: Slot | undefined): Promise<Slot> {
    const { host } = this.#store;
    if (spoilt) await host.remove(spoilt.dir);
    const dir = await host.makeTempDir("patchproof-", ROOTS);
    try {
      for (const layer of [this.#environment, checkout]) await copyLayer(this.#store, layer, dir);
    } catch (error) {
      await host.remove(dir);
      throw error;
    }
    // It takes GNU find, and a file system that keeps fractions of a second.
    const listing = await this.#sh(dir, LIST, ["."]).catch(() => undefined);
    const exact = /^\d+:\d+\.\d*[1-9]/m.test(
      listing?.toString("latin1", 0, 100_000).replaceAll("\0", "\n") ?? "",
    );
    return { dir, checkout, listing: exact ? listing : undefined, listedAt: performance.now() };
  }

  /** Undoes what was done in the slot; or, given a checkout, changes a clean one over to that. False if it cannot. */
  async #restore(slot: Slot, checkout?: Layer): Promise<boolean> {
    const { dir, listing } = slot;
    if (!listing) return false;
    try {
      const layers = [this.#environment, checkout ?? slot.checkout];
      const now = checkout ? listing : await this.#sh(dir, LIST, ["."]);
      if (!checkout && now.equals(listing)) return true;
      const clean = new Set(splitNames(listing));
      const fromCheckout = (path: string): boolean =>
        ROOTS.includes(path)
          ? false
          : !this.#environment.paths.get(path) &&
            [slot.checkout, checkout].some((layer) => layer?.paths.has(path));
      const [kept, spoilt, present] = [[] as string[], [] as string[], new Set([""])];
      for (const entry of splitNames(now)) {
        const path = pathOf(entry).slice("./".length);
        if (!present.has(parentOf(path))) continue;
        if (clean.has(entry) && !(checkout && fromCheckout(path))) {
          kept.push(entry);
          present.add(path);
        } else spoilt.push(path);
      }
      if (![...ROOTS, ""].every((path) => present.has(path)) || spoilt.some((path) => !path.includes("/")))
        return false;

      const missing = layers.map(({ paths }) =>
        [...paths.keys()].filter((path) => !present.has(path) && present.has(parentOf(path))),
      );
      if (spoilt.length > 0) await this.#sh(dir, "xargs -0 rm -rf --", [], spoilt);
      for (const [i, layer] of layers.entries()) {
        if (!missing[i]?.length) continue;
        await this.#sh(layer.dir, 'xargs -0 cp -a --parents -t "$1" --', [dir], missing[i]);
        await relocate(this.#store, layer, dir, (path) => !present.has(Buffer.from(path).toString("latin1")));
      }
      const copied = [...new Set(missing.flat())].map((path) => `./${path}`);
      const added = copied.length > 0 ? [await this.#sh(dir, 'xargs -0 sh -c "$1" sh', [LIST], copied)] : [];
      Object.assign(slot, {
        checkout: layers[1],
        listing: Buffer.concat([joinNames(kept), ...added]),
        listedAt: performance.now(),
      });
      return true;
    } catch {
      return false;
    }
  }

  #sh(cwd: string, script: string, args: readonly string[], names?: readonly string[]): Promise<Buffer> {
    const { host, signal } = this.#store;
    return runTool(host, ["/bin/sh", "-c", script, "sh", ...args], {
      cwd,
      signal,
      stdin: names && joinNames(names),
      env: { LC_ALL: "C" },
    });
  }
}
