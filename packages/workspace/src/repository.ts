import { posix } from "node:path";
import { withoutCredential } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import { useDownloads } from "./cache/entries.js";
import { updateMirror } from "./cache/mirror.js";
import { openMachine } from "./cache/programs.js";
import type { CommandSettings } from "./commands/exec.js";
import { publicRegistrySettings } from "./commands/registries.js";
import { findToolchainHomes } from "./commands/variables.js";
import { hash, history } from "./git/history.js";
import { GitStore } from "./git/store.js";
import { diffTrees } from "./git/trees.js";
import { toLine, toText } from "./host/names.js";
import { runTool } from "./host/tool.js";
import { withImages } from "./images.js";
import { worstOf } from "./installs/lease.js";
import type { OpenOptions } from "./types/executor.js";
import type { Cleanup, Host } from "./types/host.js";
import type { ImageContext, ImageSource, OpenImage } from "./types/image.js";
import type { Remote, Repository } from "./types/repository.js";
import { WorkspaceFactory } from "./workspace-factory.js";

export interface CloneOptions extends OpenOptions {
  /** A repository on the host whose objects are used in place of a copy. It is only read, and is hidden. */
  readonly borrow?: string;
  /** False keeps every credential from the host, which then uses its own. */
  readonly sendCredentials?: boolean;
  /** Is called last, as the repository is disposed of. */
  readonly onDispose?: () => Promise<Cleanup>;
  /** Gives the repository `inImage`. For one image, it has to return the same object each time. */
  readonly openImage?: (source: ImageSource, context: ImageContext) => Promise<OpenImage>;
}

/** Clones `source`, a URL or an absolute path, into a temporary folder on `host`. Executors build on this. */
export async function openRepository(
  host: Host,
  source: string,
  options: CloneOptions = {},
): Promise<Repository> {
  const { unconfined, ...commandSettings } = await settleCommands(host, source, options);
  const registries = await publicRegistrySettings(host);
  const permitted = (remote: Remote): Remote =>
    options.sendCredentials === false ? { url: withoutCredential(remote.url) } : remote;
  const store = new GitStore(host, await host.makeTempDir("patchproof-store-", []), options.signal);
  const inUse: (() => Promise<Cleanup>)[] = [];
  try {
    const remote = permitted({ url: source, credential: options.credential });
    const cacheDir = host.isLocal ? options.cacheDir : undefined;
    if (cacheDir !== undefined) inUse.push(await useDownloads(cacheDir, options.signal));
    const mirrors =
      cacheDir !== undefined && options.mirror && options.borrow === undefined && !posix.isAbsolute(source);
    const mirror = mirrors ? await updateMirror(host, cacheDir, remote, options.signal) : undefined;
    if (mirror) inUse.push(mirror.release);
    await store.clone(remote, options.borrow ?? mirror?.path);
  } catch (error) {
    await Promise.all([host.remove(store.dir), ...inUse.map((release) => release())]);
    throw error;
  }
  const factories: WorkspaceFactory[] = [];
  const newFactory = (settings: CommandSettings): WorkspaceFactory => {
    const made = new WorkspaceFactory(
      store,
      settings,
      registries,
      host.isLocal ? options.cacheDir : undefined,
    );
    factories.push(made);
    return made;
  };
  const factory = newFactory(commandSettings);
  const programsDir = `${options.cacheDir ?? store.dir}/programs`;
  const onUse = (release: () => Promise<Cleanup>): number => inUse.push(release);
  const git = store.git("commit");

  async function lookUp(revision: string): Promise<string | undefined> {
    const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
    if (revision.includes("\0")) return undefined;
    return /^[0-9a-f]+$/.exec(toLine(await git(args, { accept: [0, 1, 128] })))?.[0];
  }

  const repository: Repository = {
    unconfined,
    machine: openMachine(host, programsDir, options.signal, onUse),
    ...history(store, permitted),

    async resolve(revision) {
      const found = await lookUp(revision);
      if (found !== undefined || posix.isAbsolute(source) || !/^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(revision))
        return found;
      await store.fetch(revision);
      return lookUp(revision);
    },

    listFiles: async (commit) => Array.from((await store.contents.list(hash(commit))).keys(), toText),

    readFile: async (commit, path) => store.contents.read(hash(commit), path),

    diff: async (from, to, only) =>
      diffTrees(store, { from: hash(from), to: hash(to), form: "commit" }, only),

    createWorkspace: factory.createWorkspace,
    installOnce: factory.installOnce,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is released, so it stays.
    remember: factory.installOnce,
    dispose: async () =>
      worstOf([
        ...(await Promise.all(factories.map((each) => each.dispose()))),
        await host.remove(store.dir),
        ...(await Promise.all(inUse.splice(0).map((release) => release()))),
        (await options.onDispose?.()) ?? { removed: true },
      ]),
  };
  const { openImage } = options;
  return openImage
    ? withImages({ repository, store, commandSettings, programsDir, newFactory, onUse, openImage })
    : repository;
}

async function settleCommands(
  host: Host,
  source: string,
  options: CloneOptions,
): Promise<CommandSettings & { unconfined?: string }> {
  const { sandbox, requireSandbox, hidden = [], cacheDir } = options;
  const tried = (await sandbox?.prepare(host)) ?? { problem: "The sandbox is off.", hint: "Turn it on." };
  if ("problem" in tried && requireSandbox)
    throw new PatchproofError("SANDBOX_UNAVAILABLE", `The sandbox is required. ${tried.problem}`, {
      hint: tried.hint,
      badInput: true,
    });
  const downloads = cacheDir && `${cacheDir}/downloads`;
  if (downloads) await runTool(host, ["mkdir", "-p", downloads]);
  const local = source.replace(/^file:\/\//, "");
  return {
    host,
    env: await findToolchainHomes(host),
    hidden: [...hidden, local, options.borrow ?? "", cacheDir ?? ""].filter((path) => posix.isAbsolute(path)),
    downloads,
    ...("problem" in tried
      ? { confinement: undefined, unconfined: sandbox ? `${tried.problem} ${tried.hint}` : tried.problem }
      : { confinement: tried }),
  };
}
