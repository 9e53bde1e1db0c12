import { cachedEnvironment, type Noted } from "./cache.js";
import { checkOut } from "./checkout.js";
import type { Surroundings } from "./exec.js";
import { hash } from "./history.js";
import { Installed, worstOf } from "./installed.js";
import { findSelfReferences, FOLDERS, openLayer } from "./layer.js";
import { withLargeFiles } from "./lfs.js";
import { excludePatterns, listAdditions, snapshot } from "./snapshot.js";
import type { Store } from "./store.js";
import { addSubmodules } from "./submodules.js";
import { runTool, splitNames, toLine, toText } from "./tools.js";
import type {
  CheckoutOptions,
  Cleanup,
  Environment,
  Installation,
  Repository,
  Template,
  Workspace,
} from "./types.js";
import { HostWorkspace, type Origin } from "./workspace.js";

/** Environments that nobody uses are kept for the next task, but only this many. */
const MOST_IDLE = 2;

/** The workspaces, environments and templates of one repository. */
export class Family {
  readonly store: Store;
  readonly surroundings: Surroundings;
  /** What `dispose` has to end, the workspaces first. */
  readonly open = new Set<Workspace>();
  readonly #held = new Set<() => Promise<Cleanup>>();
  readonly #behind = new WeakMap<Environment, Installed>();
  readonly #remembered = new Map<string, Promise<(Noted & { letGo: () => Promise<Cleanup> }) | undefined>>();
  readonly #homeFiles: ReadonlyMap<string, string>;
  readonly #cacheDir: string | undefined;

  constructor(
    store: Store,
    surroundings: Surroundings,
    homeFiles: ReadonlyMap<string, string>,
    cacheDir: string | undefined,
  ) {
    this.store = store;
    this.surroundings = surroundings;
    this.#homeFiles = homeFiles;
    this.#cacheDir = cacheDir;
  }

  readonly createWorkspace: Repository["createWorkspace"] = async (from, options = {}) => {
    const { host } = this.store;
    const installed = options.on && this.#behind.get(options.on);
    return this.#inNewFolder(async (dir) => {
      const origin =
        typeof from === "string" ? await this.#checkOut(dir, from, options) : await this.#writeOut(dir, from);
      if (installed) await installed.copyTo(dir);
      else
        for (const [path, text] of this.#homeFiles)
          await host.writeFile(`${dir}/home/${path}`, text, { within: dir });
      return new HostWorkspace(this, dir, { ...origin, excluded: installed?.excluded ?? [] }, () =>
        host.remove(dir),
      );
    });
  };

  /** Takes the checkout out of a workspace's folder, and keeps the rest. */
  async freeze(
    dir: string,
    { checkout, excluded }: Origin,
    discard: () => Promise<Cleanup>,
  ): Promise<Environment> {
    const { store } = this;
    const found = { untracked: [] as string[], restored: [] as string[] };
    await store.editTree(
      checkout,
      async (git, patterns) => {
        await store.host.writeFile(patterns, excludePatterns(excluded), { within: store.dir });
        found.untracked = await listAdditions(git, patterns);
        found.restored = splitNames(await git(["ls-files", "-z", "--modified"])).map(toText);
        // Git removes files without following a link that an install may have put in a folder's place.
        await git(["read-tree", "--reset", "-u", await this.#emptyTree()]);
      },
      `${dir}/repo`,
    );
    await runTool(store.host, ["rm", "-rf", "repo/.git", "tmp"], { cwd: dir });
    const layer = await openLayer(store, dir, await findSelfReferences(store, dir));
    return this.#share(
      new Installed(
        store,
        { layer, excluded: [...excluded, ...found.untracked], restored: found.restored },
        discard,
      ),
    );
  }

  async remember(
    key: string,
    install: () => Promise<Installation | undefined>,
  ): Promise<Installation | undefined> {
    let own: Environment | undefined;
    const make = async (): Promise<Noted | undefined> => {
      const made = await install();
      own = made?.environment;
      const installed = own && this.#behind.get(own);
      return made && installed && { installed, note: made.note };
    };
    const start = async (): Promise<(Noted & { letGo: () => Promise<Cleanup> }) | undefined> => {
      const noted = await (this.#cacheDir === undefined
        ? make()
        : cachedEnvironment(this.store, this.#cacheDir, key, make));
      return noted && { ...noted, letGo: this.#hold(noted.installed.hold()) };
    };
    const entry = this.#remembered.get(key) ?? start();
    // Last in the map is last used.
    this.#remembered.delete(key);
    this.#remembered.set(key, entry);
    const noted = await entry.catch((error: unknown) => {
      this.#remembered.delete(key);
      throw error;
    });
    // It was dropped as idle while this call waited.
    if (noted?.installed.users === 0) return this.remember(key, install);
    const environment = noted && this.#share(noted.installed);
    await own?.dispose();
    await this.#dropIdle();
    return noted && environment && { environment, note: noted.note };
  }

  async dispose(): Promise<Cleanup> {
    const cleanups = await Promise.all([...this.open].map((workspace) => workspace.dispose()));
    for (const release of [...this.#held]) cleanups.push(await release());
    return worstOf(cleanups);
  }

  async #dropIdle(): Promise<void> {
    const settled = await Promise.all(
      [...this.#remembered].map(async ([key, entry]) => ({
        key,
        noted: await Promise.race([entry, Promise.resolve(undefined)]).catch(() => undefined),
      })),
    );
    const idle = settled.filter(({ noted }) => noted?.installed.users === 1).slice(0, -MOST_IDLE);
    for (const { key } of idle) this.#remembered.delete(key);
    await Promise.all(idle.map(async ({ noted }) => noted?.letGo()));
  }

  #share(installed: Installed): Environment {
    const environment = {
      restored: installed.restored,
      template: (commit: string, options = {}) => this.#template(installed, commit, options),
      dispose: this.#hold(installed.hold()),
    };
    this.#behind.set(environment, installed);
    return environment;
  }

  #template(installed: Installed, commit: string, options: CheckoutOptions): Promise<Template> {
    const { host } = this.store;
    return this.#inNewFolder(async (dir) => {
      const fresh = await this.#checkOut(dir, commit, options);
      await host.writeFile(`${dir}/repo/.git/info/exclude`, excludePatterns(installed.excluded), {
        within: dir,
      });
      const checkout = await openLayer(this.store, dir);
      const excluded = installed.excluded.filter((path) => checkout.paths.get(`repo/${path}`) !== false);
      const letGo = installed.hold();
      return {
        createWorkspace: async () => {
          const slot = await installed.slots.take(checkout);
          return new HostWorkspace(this, slot.dir, { ...fresh, excluded }, () =>
            installed.slots.giveBack(slot),
          );
        },
        dispose: this.#hold(async () => worstOf([await letGo(), await host.remove(dir)])),
      };
    });
  }

  async #checkOut(
    dir: string,
    commit: string,
    { submodulesAt = commit }: CheckoutOptions,
  ): Promise<Omit<Origin, "excluded">> {
    const { store } = this;
    await checkOut(store, `${dir}/repo`, hash(commit));
    await withLargeFiles(store, `${dir}/repo`, commit);
    await addSubmodules(store, `${dir}/repo`, commit, hash(submodulesAt));
    return { commit, checkout: await snapshot(store, `${dir}/repo`, commit, []) };
  }

  async #writeOut(
    dir: string,
    files: Readonly<Record<string, string | Uint8Array>>,
  ): Promise<Omit<Origin, "excluded">> {
    for (const [path, content] of Object.entries(files))
      await this.store.host.writeFile(`${dir}/repo/${path}`, content, { within: `${dir}/repo` });
    const checkout = await snapshot(this.store, `${dir}/repo`, await this.#emptyTree(), []);
    return { commit: checkout, checkout };
  }

  async #emptyTree(): Promise<string> {
    return toLine(await this.store.git("workspace")(["mktree"], { stdin: "" }));
  }

  async #inNewFolder<T>(fill: (dir: string) => Promise<T>): Promise<T> {
    const dir = await this.store.host.makeTempDir("patchproof-", [...FOLDERS, "tmp"]);
    return fill(dir).catch(async (error: unknown) => {
      await this.store.host.remove(dir);
      throw error;
    });
  }

  /** Makes sure that `release` is called once: by its user, or at the end. */
  #hold(release: () => Promise<Cleanup>): () => Promise<Cleanup> {
    let done: Promise<Cleanup> | undefined;
    const once = (): Promise<Cleanup> => (done ??= release().finally(() => this.#held.delete(once)));
    this.#held.add(once);
    return once;
  }
}
