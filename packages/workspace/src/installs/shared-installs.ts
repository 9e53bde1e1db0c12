import { cachedEnvironment, type NotedInstall } from "../cache/environments.js";
import type { GitStore } from "../git/store.js";
import type { Cleanup } from "../types/host.js";

/** Installs that nobody uses are kept for the next task, but only this many. */
const MOST_IDLE = 2;

type Release = () => Promise<Cleanup>;
type Make = () => Promise<NotedInstall | undefined>;
type Entry = Promise<(NotedInstall & { readonly release: Release }) | undefined>;

/** The installs of one repository by their keys, each made once. */
export class SharedInstalls {
  readonly #entries = new Map<string, Entry>();
  readonly #store: GitStore;
  readonly #cacheDir: string | undefined;
  readonly #track: (release: Release) => Release;

  /** `track` sees to it that what is still held at the end is released. */
  constructor(store: GitStore, cacheDir: string | undefined, track: (release: Release) => Release) {
    this.#store = store;
    this.#cacheDir = cacheDir;
    this.#track = track;
  }

  /** `take` is called while the install is sure to exist, and has to hold it. */
  async use<T>(key: string, make: Make, take: (install: NotedInstall) => T): Promise<T | undefined> {
    const entry = this.#entries.get(key) ?? this.#start(key, make);
    // Last in the map is last used.
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    const install = await entry.catch((error: unknown) => {
      this.#entries.delete(key);
      throw error;
    });
    // It was dropped as idle while this call waited.
    if (install?.installed.users === 0) return this.use(key, make, take);
    return install && take(install);
  }

  async dropIdle(): Promise<void> {
    const settled = await Promise.all(
      [...this.#entries].map(async ([key, entry]) => ({
        key,
        install: await Promise.race([entry, Promise.resolve(undefined)]).catch(() => undefined),
      })),
    );
    const idle = settled.filter(({ install }) => install?.installed.users === 1).slice(0, -MOST_IDLE);
    for (const { key } of idle) this.#entries.delete(key);
    await Promise.all(idle.map(async ({ install }) => install?.release()));
  }

  async #start(key: string, make: Make): Entry {
    const install = await (this.#cacheDir === undefined
      ? make()
      : cachedEnvironment(this.#store, this.#cacheDir, key, make));
    return install && { ...install, release: this.#track(install.installed.hold()) };
  }
}
