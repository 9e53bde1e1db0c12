import type { NotedInstall } from "./cache/environments.js";
import type { CommandSettings } from "./commands/exec.js";
import { checkOut } from "./git/checkout.js";
import { hash } from "./git/history.js";
import { withLargeFiles } from "./git/lfs.js";
import { despiteObstacles } from "./git/obstacles.js";
import { excludePatterns, listAdditions, snapshot } from "./git/snapshot.js";
import { checksumOfIndex } from "./git/staged.js";
import type { GitStore } from "./git/store.js";
import { addSubmodules } from "./git/submodules.js";
import { splitNames, toText } from "./host/names.js";
import { runTool } from "./host/tool.js";
import { Installed } from "./installs/installed.js";
import { findSelfReferences, KEPT_FOLDERS, openLayer } from "./installs/layer.js";
import { Shared, worstOf } from "./installs/lease.js";
import { SharedInstalls } from "./installs/shared-installs.js";
import type { Origin } from "./origins.js";
import type { Cleanup } from "./types/host.js";
import type { Repository } from "./types/repository.js";
import type { CheckoutOptions, Environment, Template, Workspace } from "./types/workspace.js";
import { HostWorkspace } from "./workspace.js";

/** The workspaces, environments and templates of one repository. */
export class WorkspaceFactory {
  readonly store: GitStore;
  readonly commandSettings: CommandSettings;
  /** What `dispose` has to end, the workspaces first. */
  readonly open = new Set<Workspace>();
  readonly #held = new Set<() => Promise<Cleanup>>();
  readonly #behind = new WeakMap<Environment, Installed>();
  readonly #shared: SharedInstalls;
  readonly #homeFiles: ReadonlyMap<string, string>;

  constructor(
    store: GitStore,
    commandSettings: CommandSettings,
    homeFiles: ReadonlyMap<string, string>,
    cacheDir: string | undefined,
  ) {
    this.store = store;
    this.commandSettings = commandSettings;
    this.#homeFiles = homeFiles;
    this.#shared = new SharedInstalls(store, cacheDir, (release) => this.#hold(release));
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
      return new HostWorkspace(
        this,
        { dir, release: () => host.remove(dir) },
        { ...origin, excluded: installed?.excluded ?? [], environment: installed?.layer },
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
    const takeOut = (): Promise<string> =>
      store.editTree(
        checkout,
        async (git, patterns) => {
          await store.host.writeFile(patterns, excludePatterns(excluded), { within: store.dir });
          found.untracked = await listAdditions(git, patterns);
          found.restored = splitNames(await git(["ls-files", "-z", "--modified"])).map(toText);
          // Git removes files without following a link that an install may have put in a folder's place.
          await git(["read-tree", "--reset", "-u", store.idOf("tree")]);
        },
        `${dir}/repo`,
      );
    await despiteObstacles(store.host, `${dir}/repo`, takeOut);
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

  readonly installOnce: Repository["installOnce"] = async (key, install) => {
    let own: Environment | undefined;
    const make = async (): Promise<NotedInstall | undefined> => {
      const made = await install();
      own = made?.environment;
      const installed = own && this.#behind.get(own);
      return made && installed && { installed, note: made.note };
    };
    const installation = await this.#shared.use(key, make, ({ installed, note }) => ({
      environment: this.#share(installed),
      note,
    }));
    await own?.dispose();
    await this.#shared.dropIdle();
    return installation;
  };

  async dispose(): Promise<Cleanup> {
    const cleanups = await Promise.all([...this.open].map((workspace) => workspace.dispose()));
    for (const release of [...this.#held]) cleanups.push(await release());
    return worstOf(cleanups);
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
      const leases = await installed.leasesOf(checkout, this.commandSettings.confinement);
      const letGo = installed.hold();
      const remove = this.#hold(async () =>
        worstOf([await leases.close(), await letGo(), await host.remove(dir)]),
      );
      // Its files may be mounted under a workspace that outlives it.
      const shared = new Shared(remove);
      return {
        dispose: shared.hold(),
        createWorkspace: async () => {
          const [lease, done] = [await leases.take(), shared.hold()];
          const release = async (): Promise<Cleanup> => worstOf([await lease.release(), await done()]);
          return new HostWorkspace(
            this,
            { ...lease, release },
            { ...fresh, excluded, environment: installed.layer },
          );
        },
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
    const index = await checksumOfIndex(store, `${dir}/repo`);
    return { commit, index, checkout: await snapshot(store, `${dir}/repo`, commit, []) };
  }

  async #writeOut(
    dir: string,
    files: Readonly<Record<string, string | Uint8Array>>,
  ): Promise<Omit<Origin, "excluded">> {
    for (const [path, content] of Object.entries(files))
      await this.store.host.writeFile(`${dir}/repo/${path}`, content, { within: `${dir}/repo` });
    const checkout = await snapshot(this.store, `${dir}/repo`, this.store.idOf("tree"), []);
    return { commit: checkout, checkout };
  }

  async #inNewFolder<T>(fill: (dir: string) => Promise<T>): Promise<T> {
    const dir = await this.store.host.makeTempDir("patchproof-", [...KEPT_FOLDERS, "tmp"]);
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
