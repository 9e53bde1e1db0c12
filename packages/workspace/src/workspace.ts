import { posix } from "node:path";
import type { Command, CommandResult } from "@patchproof/command-runner";
import { describeError, isPatchproofError, PatchproofError } from "@patchproof/errors";
import { copyWorkspace, findSelfReferences } from "./copy.js";
import { execIn, type Surroundings } from "./exec.js";
import { excludePatterns, listAdditions, snapshot } from "./snapshot.js";
import type { Store } from "./store.js";
import { runTool, splitNames, toText } from "./tools.js";
import { diffAsCommitted, diffTrees } from "./trees.js";
import type { Cleanup, ExecOptions, Patch, PathFilter, Template, Workspace } from "./types.js";

/** What the workspaces of one repository share. */
export interface Family extends Surroundings {
  readonly store: Store;
  readonly open: Set<Workspace>;
}

/** Where a workspace started: a commit, the tree of its checkout as it lay on disk, and what patches leave out. */
interface Origin {
  readonly commit: string;
  readonly checkout: string;
  readonly excluded: readonly string[];
}

/** Makes the folders, has `fill` put a checkout in them, and removes them again if that fails. */
export async function createWorkspace(
  family: Family,
  fill: (dir: string) => Promise<Origin>,
): Promise<Workspace> {
  const { host } = family.store;
  const dir = await host.makeTempDir("patchproof-", ["repo", "home", "tmp", "tools"]);
  try {
    return new HostWorkspace(family, dir, await fill(dir));
  } catch (error) {
    await host.remove(dir);
    throw error;
  }
}

class HostWorkspace implements Workspace {
  readonly root: string;
  readonly home: string;
  readonly temp: string;
  readonly tools: string;
  readonly confined: boolean;
  readonly #family: Family;
  readonly #store: Store;
  readonly #dir: string;
  readonly #running = new Map<Promise<unknown>, AbortController>();
  #origin: Origin;
  #disposal: Promise<Cleanup> | undefined;

  constructor(family: Family, dir: string, origin: Origin) {
    this.root = `${dir}/repo`;
    this.home = `${dir}/home`;
    this.temp = `${dir}/tmp`;
    this.tools = `${dir}/tools`;
    this.confined = family.confinement !== undefined;
    this.#family = family;
    this.#store = family.store;
    this.#dir = dir;
    this.#origin = origin;
    family.open.add(this);
  }

  async exec(command: Command, options: ExecOptions = {}): Promise<CommandResult> {
    const disposal = new AbortController();
    const run = execIn(this, this.#family, command, {
      ...options,
      signal: options.signal ? AbortSignal.any([options.signal, disposal.signal]) : disposal.signal,
    });
    this.#running.set(run, disposal);
    return run.finally(() => this.#running.delete(run));
  }

  readFile(path: string): Promise<Buffer | undefined> {
    return this.#store.host
      .readFile(posix.resolve(this.root, path), { within: this.#dir })
      .catch((cause: unknown) => {
        throw fileError("read", path, cause);
      });
  }

  writeFile(path: string, data: string | Uint8Array, options: { exclusive?: boolean } = {}): Promise<void> {
    const target = posix.resolve(this.root, path);
    return this.#store.host
      .writeFile(target, data, { ...options, within: this.#dir })
      .catch((cause: unknown) => {
        throw fileError("write", path, cause);
      });
  }

  async exclude(paths: readonly string[]): Promise<void> {
    const normal = paths.map((path) => posix.relative(this.root, posix.resolve(this.root, path)));
    this.#origin = { ...this.#origin, excluded: [...new Set([...this.#origin.excluded, ...normal])] };
    // For the agent's sake only: its own `git status` and `git add` should pass them over too.
    await this.writeFile(".git/info/exclude", excludePatterns(this.#origin.excluded));
  }

  async capturePatch(only: PathFilter = () => true): Promise<Patch> {
    const { checkout, excluded } = this.#origin;
    const take = (): Promise<string> => snapshot(this.#store, this.root, checkout, excluded);
    const to = await take().catch(async () => {
      // An agent may have removed the checkout, or made a file unreadable.
      await runTool(this.#store.host, [
        "/bin/sh",
        "-c",
        'mkdir -p "$1" && chmod -R u+rX "$1"',
        "sh",
        this.root,
      ]);
      return take();
    });
    const left = new Set(excluded);
    const kept = (path: string): boolean =>
      path === "." ||
      (!left.has(path) && !left.has(`**/${posix.basename(path)}`) && kept(posix.dirname(path)));
    return diffTrees(
      this.#store,
      { from: checkout, to, form: "workspace" },
      (path) => kept(path) && only(path),
    );
  }

  toCommitForm({ changes }: Patch): Promise<Patch> {
    return diffAsCommitted(
      this.#store,
      this.root,
      this.#origin.commit,
      changes.map(({ path }) => path),
    );
  }

  async applyPatch(patch: Patch, only: PathFilter = () => true): Promise<void> {
    const apply = ["apply", "--whitespace=nowarn"];
    const { form } = patch;
    let { bytes } = patch;
    try {
      if (!patch.changes.every(({ path }) => only(path))) {
        const from = form === "commit" ? this.#origin.commit : this.#origin.checkout;
        const to = await this.#store.editTree(from, (git) =>
          git([...apply, "--cached"], { stdin: patch.bytes }),
        );
        ({ bytes } = await diffTrees(this.#store, { from, to, form }, only));
      }
      if (bytes.length > 0) await this.#store.git(form, this.root)(apply, { stdin: bytes });
    } catch (cause) {
      if (!isPatchproofError(cause, "TOOL_FAILED")) throw cause;
      throw new PatchproofError("PATCH_REJECTED", `The patch does not apply: ${cause.message}`, {
        hint: "Apply it to an unchanged workspace of the commit that it was made from.",
        cause,
      });
    }
  }

  async freeze(): Promise<Template> {
    const store = this.#store;
    const { commit, checkout } = this.#origin;
    let untracked: string[] = [];
    let restored: string[] = [];
    await store.editTree(
      checkout,
      async (git, patterns) => {
        await store.host.writeFile(patterns, excludePatterns(this.#origin.excluded), { within: store.dir });
        untracked = await listAdditions(git, patterns);
        const changed = await git(["ls-files", "-z", "--modified"]);
        restored = splitNames(changed).map(toText);
        if (restored.length > 0)
          await git(["checkout-index", "--force", "-z", "--stdin"], { stdin: changed });
      },
      this.root,
    );
    await this.exclude(untracked);
    const origin = { commit, checkout, excluded: this.#origin.excluded };
    const references = await findSelfReferences(store, this.#dir);
    return {
      restored,
      createWorkspace: () =>
        createWorkspace(this.#family, async (dir) => {
          await copyWorkspace(store, this.#dir, dir, references);
          return origin;
        }),
      dispose: () => this.dispose(),
    };
  }

  dispose(): Promise<Cleanup> {
    this.#disposal ??= (async () => {
      for (const controller of this.#running.values()) controller.abort();
      await Promise.all(this.#running.keys());
      const cleanup = await this.#store.host.remove(this.#dir);
      this.#family.open.delete(this);
      return cleanup;
    })();
    return this.#disposal;
  }
}

function fileError(verb: "read" | "write", path: string, cause: unknown): PatchproofError {
  const exists = (cause as NodeJS.ErrnoException).code === "EEXIST";
  return new PatchproofError(
    exists ? "FILE_EXISTS" : "FILE_FAILED",
    `Cannot ${verb} ${path}: ${describeError(cause)}`,
    {
      hint: exists
        ? "Choose a name that is free."
        : "Check the path, and that the temporary folder has free space.",
      cause,
    },
  );
}
