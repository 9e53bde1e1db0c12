import { posix } from "node:path";
import type { GitStore } from "../git/store.js";
import { filesThroughShell } from "../host/shell-files.js";
import { runTool } from "../host/tool.js";
import type { Cleanup, Host } from "../types/host.js";
import type { Confinement, MountedOverlays } from "../types/sandbox.js";
import { changesOver } from "./changes-over.js";
import { FolderPool } from "./folder-pool.js";
import { KEPT_FOLDERS, type Layer, NO_FILES, openLayer } from "./layer.js";
import type { Lease, Mounted } from "./lease.js";

/**
 * From how many paths on a layer is mounted. Scanning a small environment costs less than a mount does. A checkout has
 * to be much larger, since none of its folders can then be renamed in one step.
 */
const LEAST_MOUNTED = { environment: 2000, checkout: 10_000 };

const COPY_ASIDE = 'for root do cp -a "$root" "$root.whole"; done';
const TAKE_COPY = 'for root do chmod -R u+rwX "$root"; rm -rf "$root"; mv "$root.whole" "$root"; done';

type MountOverlays = NonNullable<Confinement["mountOverlays"]>;

export function isWorthAMount(environment: Layer, checkout: Layer): boolean {
  return environment.paths.size >= LEAST_MOUNTED.environment || checkout.paths.size >= LEAST_MOUNTED.checkout;
}

/** An environment that lies under its workspaces, in place of being copied into them. So does a large checkout. */
export class Overlaid {
  readonly #store: GitStore;
  readonly #mountOverlays: MountOverlays;
  readonly #environment: Layer;
  /** The little that is still copied: the files that have to name the workspace that they are in. */
  readonly #copied: Layer;
  readonly #filled: readonly string[];
  readonly #pool: FolderPool;

  private constructor(store: GitStore, mountOverlays: MountOverlays, environment: Layer, copied: Layer) {
    this.#store = store;
    this.#mountOverlays = mountOverlays;
    this.#environment = environment;
    this.#copied = copied;
    this.#filled = KEPT_FOLDERS.filter((name) => hasEntries(environment, name));
    this.#pool = new FolderPool(store, copied, environment);
  }

  /** Undefined where it cannot be mounted. */
  static async open(
    store: GitStore,
    confinement: Confinement | undefined,
    environment: Layer,
  ): Promise<Overlaid | undefined> {
    const { host, signal } = store;
    const mountOverlays = confinement?.mountOverlays?.bind(confinement);
    if (!mountOverlays || !host.isLocal) return undefined;
    const dir = await host.makeTempDir("patchproof-", KEPT_FOLDERS);
    try {
      const overlay = { under: [`${environment.dir}/repo`], at: `${dir}/repo` };
      const trial = await mountOverlays([overlay], workDirOf(store, dir));
      if ("problem" in trial) {
        await host.remove(dir);
        return undefined;
      }
      await trial.close();
      const { files, links } = environment.references;
      await runTool(host, ["xargs", "-0r", "cp", "-a", "--parents", "-t", dir, "--"], {
        cwd: environment.dir,
        stdin: [...files, ...links].map((path) => `${path}\0`).join(""),
        signal,
      });
      return new Overlaid(
        store,
        mountOverlays,
        environment,
        await openLayer(store, dir, environment.references),
      );
    } catch (error) {
      await host.remove(dir);
      throw error;
    }
  }

  async lease(checkout: Layer): Promise<Lease> {
    const under = this.#canMount(checkout) ? checkout : undefined;
    const copy = await this.#pool.lease(under ? NO_FILES : checkout);
    const { dir } = copy;
    let mounted = await this.#mount(dir, under).catch(async (error: unknown) => {
      await copy.release();
      throw error;
    });
    return {
      ...copy,
      mounted,
      ...(under && {
        changes: () => changesOver(under, dir, this.#store, mounted.store).catch(() => undefined),
        mountAgain: async () => (mounted = await this.#mount(dir, under)),
      }),
      // Nothing uses the mount any more, so the folder can be put right while that ends.
      release: () => copy.release(mounted.close()),
    };
  }

  async close(): Promise<Cleanup[]> {
    return [...(await this.#pool.close()), await this.#store.host.remove(this.#copied.dir)];
  }

  /** What is copied would hide a file of the checkout that has its name. */
  #canMount({ paths }: Layer): boolean {
    return (
      paths.size >= LEAST_MOUNTED.checkout &&
      [...this.#copied.paths].every(([path, isFolder]) => !paths.has(path) || (isFolder && paths.get(path)))
    );
  }

  async #mount(dir: string, checkout: Layer | undefined): Promise<Mounted> {
    const { host } = this.#store;
    const overlays = KEPT_FOLDERS.map((name) => ({
      under: [
        ...(checkout && name === "repo" ? [`${checkout.dir}/${name}`] : []),
        ...(this.#filled.includes(name) ? [`${this.#environment.dir}/${name}`] : []),
      ],
      at: `${dir}/${name}`,
    })).filter(({ under }) => under.length > 0);
    const mounted = await this.#mountOverlays(overlays, workDirOf(this.#store, dir));
    if ("problem" in mounted) throw new Error(mounted.problem);
    const roots = overlays.map(({ at }) => at);
    const store = this.#store.through(hostWith(host, mounted, roots));
    return {
      ...mounted,
      store,
      async detach() {
        await runTool(store.host, ["/bin/sh", "-ec", COPY_ASIDE, "sh", ...roots]).finally(mounted.close);
        await runTool(host, ["/bin/sh", "-ec", TAKE_COPY, "sh", ...roots]);
      },
    };
  }
}

const workDirOf = (store: GitStore, dir: string): string => `${store.dir}/${posix.basename(dir)}.work`;

function hasEntries({ paths }: Layer, folder: string): boolean {
  for (const path of paths.keys()) if (path.startsWith(`${folder}/`)) return true;
  return false;
}

/** What is written to a mounted folder from outside the mount may go unseen inside it. */
function hostWith(host: Host, mounted: MountedOverlays, roots: readonly string[]): Host {
  const isMounted = (path = ""): boolean => roots.some((root) => `${path}/`.startsWith(`${root}/`));
  const inside = filesThroughShell(mounted.exec, "in the workspace");
  const filesOf = (path: string): Pick<Host, "exists" | "readFile" | "writeFile"> =>
    isMounted(path) ? inside : host;
  return {
    ...host,
    exec: (command, options) =>
      [options.cwd, ...(Array.isArray(command) ? (command as string[]) : [])].some(isMounted)
        ? mounted.exec(command, options)
        : host.exec(command, options),
    exists: (path) => filesOf(path).exists(path),
    // A file of the folder itself hides whatever is under it, and is read without starting a command.
    readFile: async (path, options) =>
      (await host.readFile(path, options)) ?? (isMounted(path) ? inside.readFile(path, options) : undefined),
    writeFile: (path, data, options) => filesOf(path).writeFile(path, data, options),
  };
}
