import { posix } from "node:path";
import type { GitStore } from "../git/store.js";
import { filesThroughShell } from "../host/shell-files.js";
import { runTool } from "../host/tool.js";
import type { Host } from "../types/host.js";
import type { Confinement, MountedOverlays } from "../types/sandbox.js";
import { KEPT_FOLDERS, type Layer, openLayer } from "./layer.js";

/** Scanning fewer paths costs less than a mount does. */
const LEAST_PATHS = 2000;

const COPY_ASIDE = 'for root do cp -a "$root" "$root.whole"; done';
const TAKE_COPY = 'for root do chmod -R u+rwX "$root"; rm -rf "$root"; mv "$root.whole" "$root"; done';

/** An environment that lies under its workspaces, in place of being copied into them. */
export interface Overlaid {
  /** The little that is still copied: the files that have to name the workspace that they are in. */
  readonly copied: Layer;
  mount(dir: string): Promise<Mounted>;
}

/** One workspace's folder with its environment under it. */
export interface Mounted extends Pick<MountedOverlays, "confinement" | "close"> {
  /** Its commands and files see the environment. */
  readonly store: GitStore;
  /** Closes it, and leaves in the folder a copy of all that it showed. */
  readonly detach: () => Promise<void>;
}

/** Undefined where the environment is small, or cannot be mounted. The caller removes `copied`. */
export async function asOverlay(
  store: GitStore,
  confinement: Confinement | undefined,
  environment: Layer,
): Promise<Overlaid | undefined> {
  const { host, signal } = store;
  const mountOverlays = confinement?.mountOverlays?.bind(confinement);
  if (!mountOverlays || !host.isLocal || environment.paths.size < LEAST_PATHS) return undefined;
  const filled = KEPT_FOLDERS.filter((name) => hasEntries(environment, name));
  const mountAt = (dir: string): ReturnType<typeof mountOverlays> =>
    mountOverlays(
      filled.map((name) => ({ under: `${environment.dir}/${name}`, at: `${dir}/${name}` })),
      `${store.dir}/${posix.basename(dir)}.work`,
    );

  const dir = await host.makeTempDir("patchproof-", KEPT_FOLDERS);
  try {
    const trial = await mountAt(dir);
    if ("problem" in trial) return void (await host.remove(dir));
    await trial.close();
    const { files, links } = environment.references;
    await runTool(host, ["xargs", "-0r", "cp", "-a", "--parents", "-t", dir, "--"], {
      cwd: environment.dir,
      stdin: [...files, ...links].map((path) => `${path}\0`).join(""),
      signal,
    });
    return {
      copied: await openLayer(store, dir, environment.references),
      async mount(folder) {
        const mounted = await mountAt(folder);
        if ("problem" in mounted) throw new Error(mounted.problem);
        const roots = filled.map((name) => `${folder}/${name}`);
        const inside = store.through(hostWith(host, mounted, roots));
        const detach = async (): Promise<void> => {
          await runTool(inside.host, ["/bin/sh", "-ec", COPY_ASIDE, "sh", ...roots]);
          await mounted.close();
          await runTool(host, ["/bin/sh", "-ec", TAKE_COPY, "sh", ...roots]);
        };
        return { ...mounted, store: inside, detach };
      },
    };
  } catch (error) {
    await host.remove(dir);
    throw error;
  }
}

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
