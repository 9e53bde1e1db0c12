import { posix } from "node:path";
import type { Command, CommandResult } from "@patchproof/command-runner";
import { describeError, isPatchproofError, PatchproofError } from "@patchproof/errors";
import type { CommandSettings } from "./commands/exec.js";
import { Processes } from "./commands/processes.js";
import { excludePatterns, snapshot } from "./git/snapshot.js";
import type { GitStore } from "./git/store.js";
import { diffAsCommitted, diffTrees } from "./git/trees.js";
import { runTool } from "./host/tool.js";
import type { Cleanup } from "./types/host.js";
import type { Patch, PathFilter } from "./types/patch.js";
import type { BackgroundProcess, Environment, ExecOptions, Workspace } from "./types/workspace.js";

/** Where a workspace started: a commit, the tree of its checkout as it lay on disk, and what patches leave out. */
export interface Origin {
  readonly commit: string;
  readonly checkout: string;
  readonly excluded: readonly string[];
}

/** What a workspace needs of the factory that made it. */
interface Owner {
  readonly store: GitStore;
  readonly commandSettings: CommandSettings;
  readonly open: Set<Workspace>;
  freeze(dir: string, origin: Origin, discard: () => Promise<Cleanup>): Promise<Environment>;
}

export class HostWorkspace implements Workspace {
  readonly root: string;
  readonly home: string;
  readonly temp: string;
  readonly tools: string;
  readonly confined: boolean;
  readonly #owner: Owner;
  readonly #store: GitStore;
  readonly #dir: string;
  readonly #processes: Processes;
  readonly #release: () => Promise<Cleanup>;
  #origin: Origin;
  #disposal: Promise<Cleanup> | undefined;

  constructor(owner: Owner, dir: string, origin: Origin, release: () => Promise<Cleanup>) {
    this.#release = release;
    this.root = `${dir}/repo`;
    this.home = `${dir}/home`;
    this.temp = `${dir}/tmp`;
    this.tools = `${dir}/tools`;
    this.confined = owner.commandSettings.confinement !== undefined;
    this.#owner = owner;
    this.#store = owner.store;
    this.#dir = dir;
    this.#origin = origin;
    this.#processes = new Processes(this, owner.commandSettings);
    owner.open.add(this);
  }

  async exec(command: Command, options: ExecOptions = {}): Promise<CommandResult> {
    return this.#processes.run(command, options).ended;
  }

  start(command: Command, options: ExecOptions = {}): Promise<BackgroundProcess> {
    return this.#processes.start(command, options);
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

  async freeze(): Promise<Environment> {
    await this.#processes.close();
    const environment = await this.#owner.freeze(this.#dir, this.#origin, () =>
      this.#store.host.remove(this.#dir),
    );
    this.#owner.open.delete(this);
    this.#disposal = Promise.resolve({ removed: true });
    return environment;
  }

  dispose(): Promise<Cleanup> {
    this.#disposal ??= (async () => {
      await this.#processes.close();
      return this.#release().finally(() => this.#owner.open.delete(this));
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
