import { posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { copyLayers, FOLDERS, type Layer, relocate } from "./layer.js";
import type { Store } from "./store.js";
import { joinNames, runTool, splitNames } from "./tools.js";
import type { Cleanup } from "./types.js";

const ROOTS = [...FOLDERS, "tmp"];
/**
 * A stamp, a tab and a path for each entry. No program can set a file's ctime or inode, so no write, rename or
 * change of mode can hide. A folder's times are left out, since its entries speak for themselves.
 */
const LIST = String.raw`find "$@" -type d -printf 'd%i:%m\t%p\0' -o -printf '%i:%C@\t%p\0'`;
/** Listings stay on the host, sorted, in files that start with `$0`. Only what differs comes back. */
const SCRIPTS = {
  // It takes GNU tools, and a file system that keeps fractions of a second.
  first: String.raw`${LIST} >"$0"; sort -zo "$0" "$0"; grep -qzE '^[0-9]+:[0-9]+\.0*[1-9]' "$0"`,
  compare: `${LIST} >"$0.now"; sort -zo "$0.now" "$0.now"; comm -z -3 "$0" "$0.now"`,
  // Each name on stdin is led by a letter: remove it, or copy it from the first or the second layer.
  replace: `cat >"$0.plan"; names() { sed -zn "s/^[$1]//p" "$0.plan"; }
    names r | xargs -0r sh -ec "$1"'; rm -rf -- "$@"' sh >"$0.part"
    sort -z "$0.part" | comm -z -23 "$0$2" - >"$0.kept"
    slot=$PWD
    if [ -n "$3" ]; then cd "$3"; names 1 | xargs -0 cp -a --parents -t "$slot" --; fi
    if [ -n "$4" ]; then cd "$4"; names 2 | xargs -0 cp -a --parents -t "$slot" --; fi
    cd "$slot"`,
  relist: `sed -zn 's/^[12]//p' "$0.plan" | xargs -0r sh -c "$1" sh >"$0.part"
    sort -z "$0.part" | sort -zmuo "$0" "$0.kept" -`,
};
/** The clock that file systems use moves in steps of up to 10 ms. */
const TICK_MS = 11;
/** Further idle slots are restored only when they are wanted, which near the end of a run they never are. */
const KEPT_CLEAN = 2;

export interface Slot {
  readonly dir: string;
  checkout: Layer;
  /** Absent where a listing cannot be trusted, and the slot is used only once. */
  listedAt: number | undefined;
}

/** Each path that is not as it should be, and whether something is there now. */
type Spoilt = Map<string, boolean>;

const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** Folders that hold one environment. After use, one is scanned and only what changed is copied again. */
export class SlotPool {
  readonly #store: Store;
  readonly #environment: Layer;
  readonly #clean: Slot[] = [];
  readonly #used: Slot[] = [];
  #restoring = 0;
  #closed = false;

  constructor(store: Store, environment: Layer) {
    this.#store = store;
    this.#environment = environment;
  }

  async take(checkout: Layer): Promise<Slot> {
    const at = this.#clean.findIndex((slot) => slot.checkout === checkout);
    const [clean] = this.#clean.splice(at, 1);
    const idle = clean ?? this.#used.pop();
    const ready = idle && (clean ?? (await this.#restore(idle))) && (await this.#changeOver(idle, checkout));
    const slot = ready ? idle : await this.#create(checkout, idle);
    const early = (slot.listedAt ?? 0) + TICK_MS - performance.now();
    if (early > 0) await sleep(early);
    return slot;
  }

  /** Call when its commands have ended. */
  async giveBack(slot: Slot): Promise<Cleanup> {
    const spare = this.#clean.length + this.#restoring >= KEPT_CLEAN && slot.listedAt !== undefined;
    const kept = !this.#closed && (spare || (await this.#restore(slot)));
    if (!kept || this.#closed) return this.#store.host.remove(slot.dir);
    (spare ? this.#used : this.#clean).push(slot);
    return { removed: true };
  }

  async close(): Promise<Cleanup[]> {
    this.#closed = true;
    const idle = [...this.#clean.splice(0), ...this.#used.splice(0)];
    const { host } = this.#store;
    // One start for all. What that leaves is tried again, and reported, one by one.
    const stdin = idle.map(({ dir }) => `${dir}\0`).join("");
    if (idle.length > KEPT_CLEAN) await host.exec("xargs -0 -n 4 -P 4 rm -rf --", { stdin });
    return Promise.all(idle.map(({ dir }) => host.remove(dir)));
  }

  async #create(checkout: Layer, spoilt: Slot | undefined): Promise<Slot> {
    const { host } = this.#store;
    if (spoilt) await host.remove(spoilt.dir);
    const dir = await host.makeTempDir("patchproof-", ROOTS);
    try {
      await copyLayers(this.#store, [this.#environment, checkout], dir);
    } catch (error) {
      await host.remove(dir);
      throw error;
    }
    const listedAt = await this.#run(SCRIPTS.first, dir, ["."]).then(
      () => performance.now(),
      () => undefined,
    );
    return { dir, checkout, listedAt };
  }

  /** Undoes what was done in the slot. False if it cannot. */
  async #restore(slot: Slot): Promise<boolean> {
    if (slot.listedAt === undefined) return false;
    this.#restoring++;
    try {
      const spoilt: Spoilt = new Map();
      // What only the new listing has is indented.
      for (const entry of splitNames(await this.#run(SCRIPTS.compare, slot.dir, ["."]))) {
        const path = entry.slice(entry.indexOf("\t", 1) + "\t./".length);
        spoilt.set(path, entry.startsWith("\t") || spoilt.get(path) === true);
      }
      if ([...spoilt.keys()].some((path) => !path.includes("/"))) return false;
      await this.#replace(slot, spoilt, ".now");
      return true;
    } catch {
      return false;
    } finally {
      this.#restoring--;
    }
  }

  /** Gives a clean slot another checkout. False if it cannot. */
  async #changeOver(slot: Slot, checkout: Layer): Promise<boolean> {
    if (slot.checkout === checkout) return true;
    const [shared, before] = [this.#environment.paths, slot.checkout.paths];
    const spoilt: Spoilt = new Map(
      [...before.keys(), ...checkout.paths.keys()]
        .filter((path) => !ROOTS.includes(path) && !shared.get(path))
        .map((path) => [path, before.has(path) || shared.has(path)]),
    );
    slot.checkout = checkout;
    return this.#replace(slot, spoilt, "").then(
      () => true,
      () => false,
    );
  }

  /** `listing` is the ending of the file that says how the slot is now. */
  async #replace(slot: Slot, spoilt: Spoilt, listing: "" | ".now"): Promise<void> {
    if (spoilt.size === 0) return;
    const isReplaced = (path: string): boolean =>
      path !== "" && (spoilt.has(path) || isReplaced(parentOf(path)));
    const wasCopied = (path: string): boolean => isReplaced(Buffer.from(path).toString("latin1"));
    const topmost = [...spoilt.keys()].filter((path) => !isReplaced(parentOf(path)));
    const layers = [this.#environment, slot.checkout];
    const plan = joinNames([
      ...topmost.filter((path) => spoilt.get(path)).map((path) => `r./${path}`),
      ...layers.flatMap(({ paths }, i) =>
        topmost.filter((path) => paths.has(path)).map((path) => `${i + 1}./${path}`),
      ),
    ]);
    const args = [
      LIST,
      listing,
      ...layers.map(({ dir, paths }) => (topmost.some((path) => paths.has(path)) ? dir : "")),
    ];
    const { files, links } = this.#environment.references;
    if ([...files, ...links].some(wasCopied)) {
      await this.#run(SCRIPTS.replace, slot.dir, args, plan);
      await relocate(this.#store, this.#environment, slot.dir, wasCopied);
      await this.#run(SCRIPTS.relist, slot.dir, args);
    } else await this.#run(`${SCRIPTS.replace}\n${SCRIPTS.relist}`, slot.dir, args, plan);
    slot.listedAt = performance.now();
  }

  #run(script: string, cwd: string, args: readonly string[], stdin?: Buffer): Promise<Buffer> {
    const { host, signal, dir } = this.#store;
    // With no zone named, find looks the system's up again for every file.
    const env = { LC_ALL: "C", TZ: "UTC0" };
    const listing = `${dir}/${posix.basename(cwd)}.listing`;
    return runTool(host, ["/bin/sh", "-ec", script, listing, ...args], { cwd, signal, stdin, env });
  }
}
