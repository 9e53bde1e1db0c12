import { posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { GitStore } from "../git/store.js";
import { joinNames, splitNames } from "../host/names.js";
import { runTool, TOOL_TIMEOUT_MS } from "../host/tool.js";
import type { Cleanup } from "../types/host.js";
import { type ChangedPaths, foldersMadeAgain, isChanged, sharedFolders, topmostOf } from "./changed-paths.js";
import { copyLayers, KEPT_FOLDERS, type Layer, relocate } from "./layer.js";
import type { Lease } from "./lease.js";

const ROOTS = [...KEPT_FOLDERS, "tmp"];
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
    folder=$PWD
    if [ -n "$3" ]; then cd "$3"; names 1 | xargs -0 cp -a --parents -t "$folder" --; fi
    if [ -n "$4" ]; then cd "$4"; names 2 | xargs -0 cp -a --parents -t "$folder" --; fi
    cd "$folder"`,
  relist: `sed -zn 's/^[12]//p' "$0.plan" | xargs -0r sh -c "$1" sh >"$0.part"
    sort -z "$0.part" | sort -zmuo "$0" "$0.kept" -`,
};
/** The clock that file systems use moves in steps of up to 10 ms. */
const TICK_MS = 11;
/** Further idle folders are restored only when they are wanted, which near the end of a run they never are. */
const KEPT_CLEAN = 2;

/** Git reads a smaller checkout in less time than the scan takes to start. */
const LEAST_SCANNED = 1000;

interface WorkspaceFolder {
  readonly dir: string;
  checkout: Layer;
  /** Absent where a listing cannot be trusted, and the folder is used only once. */
  listedAt: number | undefined;
}

/** Folders that hold one environment. After use, one is scanned and only what changed is copied again. */
export class FolderPool {
  readonly #store: GitStore;
  readonly #environment: Layer;
  readonly #under: Layer | undefined;
  readonly #shared = new WeakMap<Layer, ReadonlyMap<string, readonly string[]>>();
  readonly #clean: WorkspaceFolder[] = [];
  readonly #used: WorkspaceFolder[] = [];
  #restoring = 0;
  #closed = false;

  /** `under` is what is mounted under a folder while it is in use. */
  constructor(store: GitStore, environment: Layer, under?: Layer) {
    this.#under = under;
    this.#store = store;
    this.#environment = environment;
  }

  /** Call `release` when its commands have ended. The folder is not used again, nor removed, before `unmounted` settles. */
  async lease(
    checkout: Layer,
  ): Promise<Omit<Lease, "release"> & { release(unmounted?: Promise<void>): Promise<Cleanup> }> {
    const folder = await this.#take(checkout);
    // With a copied environment larger than the checkout, the scan costs more than reading the checkout does.
    const isWorthAScan = checkout.paths.size >= Math.max(LEAST_SCANNED, this.#environment.paths.size);
    let scans: Promise<ChangedPaths | undefined> = Promise.resolve(undefined);
    return {
      dir: folder.dir,
      ...(isWorthAScan && { changes: () => (scans = scans.then(() => this.#changesIn(folder))) }),
      release: (unmounted?: Promise<void>) => scans.then(() => this.#giveBack(folder, unmounted)),
    };
  }

  async #take(checkout: Layer): Promise<WorkspaceFolder> {
    const at = this.#clean.findIndex((folder) => folder.checkout === checkout);
    const [clean] = this.#clean.splice(at, 1);
    const idle = clean ?? this.#used.pop();
    const ready = idle && (clean ?? (await this.#restore(idle))) && (await this.#changeOver(idle, checkout));
    const folder = ready ? idle : await this.#create(checkout, idle);
    const early = (folder.listedAt ?? 0) + TICK_MS - performance.now();
    if (early > 0) await sleep(early);
    return folder;
  }

  /** What has changed in a folder that is in use. Undefined where that cannot be told. Call it once at a time. */
  async #changesIn(folder: WorkspaceFolder): Promise<ChangedPaths | undefined> {
    if (folder.listedAt === undefined) return undefined;
    const output = await this.#run(SCRIPTS.compare, folder.dir, ["."]).catch(() => undefined);
    if (!output) return undefined;
    const changed: ChangedPaths = new Map();
    // What only the new listing has is indented.
    for (const entry of splitNames(output)) {
      const path = entry.slice(entry.indexOf("\t", 1) + "\t./".length);
      changed.set(path, entry.startsWith("\t") || changed.get(path) === true);
    }
    return [...changed.keys()].every((path) => path.includes("/")) ? changed : undefined;
  }

  async #giveBack(folder: WorkspaceFolder, unmounted?: Promise<void>): Promise<Cleanup> {
    const spare = this.#clean.length + this.#restoring >= KEPT_CLEAN && folder.listedAt !== undefined;
    const kept = !this.#closed && (spare || (await this.#restore(folder)));
    await unmounted;
    if (!kept || this.#closed) return this.#store.host.remove(folder.dir);
    (spare ? this.#used : this.#clean).push(folder);
    return { removed: true };
  }

  async close(): Promise<Cleanup[]> {
    this.#closed = true;
    const idle = [...this.#clean.splice(0), ...this.#used.splice(0)];
    const { host } = this.#store;
    // One start for all. What that leaves is tried again, and reported, one by one.
    const stdin = idle
      .flatMap(({ dir }) => [...ROOTS.map((root) => `${dir}/${root}\0`), `${dir}\0`])
      .join("");
    const removeAll = `xargs -0 -n ${4 * (ROOTS.length + 1)} -P 4 rm -rf --`;
    if (idle.length > KEPT_CLEAN) await host.exec(removeAll, { stdin, timeoutMs: TOOL_TIMEOUT_MS });
    return Promise.all(idle.map(({ dir }) => host.remove(dir)));
  }

  async #create(checkout: Layer, unusable: WorkspaceFolder | undefined): Promise<WorkspaceFolder> {
    const { host } = this.#store;
    if (unusable) await host.remove(unusable.dir);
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

  /** Undoes what was done in the folder. False if it cannot. */
  async #restore(folder: WorkspaceFolder): Promise<boolean> {
    this.#restoring++;
    try {
      const changed = await this.#changesIn(folder);
      if (!changed) return false;
      for (const path of foldersMadeAgain(this.#sharedWith(folder.checkout), changed))
        changed.set(path, true);
      await this.#replace(folder, changed, ".now");
      return true;
    } catch {
      return false;
    } finally {
      this.#restoring--;
    }
  }

  #sharedWith(checkout: Layer): ReadonlyMap<string, readonly string[]> {
    const shared =
      this.#shared.get(checkout) ??
      (this.#under ? sharedFolders(this.#under, [this.#environment, checkout]) : new Map<string, string[]>());
    this.#shared.set(checkout, shared);
    return shared;
  }

  /** Gives a clean folder another checkout. False if it cannot. */
  async #changeOver(folder: WorkspaceFolder, checkout: Layer): Promise<boolean> {
    if (folder.checkout === checkout) return true;
    const [shared, before] = [this.#environment.paths, folder.checkout.paths];
    const changed: ChangedPaths = new Map(
      [...before.keys(), ...checkout.paths.keys()]
        .filter((path) => !ROOTS.includes(path) && !shared.get(path))
        .map((path) => [path, before.has(path) || shared.has(path)]),
    );
    folder.checkout = checkout;
    return this.#replace(folder, changed, "").then(
      () => true,
      () => false,
    );
  }

  /** `listing` is the ending of the file that says how the folder is now. */
  async #replace(folder: WorkspaceFolder, changed: ChangedPaths, listing: "" | ".now"): Promise<void> {
    if (changed.size === 0) return;
    const wasCopied = (path: string): boolean => isChanged(changed, Buffer.from(path).toString("latin1"));
    const topmost = topmostOf(changed);
    const layers = [this.#environment, folder.checkout];
    const plan = joinNames([
      ...topmost.filter((path) => changed.get(path)).map((path) => `r./${path}`),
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
      await this.#run(SCRIPTS.replace, folder.dir, args, plan);
      await relocate(this.#store, this.#environment, folder.dir, wasCopied);
      await this.#run(SCRIPTS.relist, folder.dir, args);
    } else await this.#run(`${SCRIPTS.replace}\n${SCRIPTS.relist}`, folder.dir, args, plan);
    folder.listedAt = performance.now();
  }

  #run(script: string, cwd: string, args: readonly string[], stdin?: Buffer): Promise<Buffer> {
    const { host, signal, dir } = this.#store;
    // With no zone named, find looks the system's up again for every file.
    const env = { LC_ALL: "C", TZ: "UTC0" };
    const listing = `${dir}/${posix.basename(cwd)}.listing`;
    return runTool(host, ["/bin/sh", "-ec", script, listing, ...args], { cwd, signal, stdin, env });
  }
}
