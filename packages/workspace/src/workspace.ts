import { posix } from "node:path";
import type { Command, CommandResult } from "@patchproof/command-runner";
import { describeError, PatchproofError } from "@patchproof/errors";
import type { CommandSettings } from "./commands/exec.js";
import { Processes } from "./commands/processes.js";
import { applyPatch } from "./git/apply.js";
import { despiteObstacles } from "./git/obstacles.js";
import { isGitData, type Part, partOf } from "./git/partial.js";
import { excludePatterns, snapshot } from "./git/snapshot.js";
import { listStagedIgnored } from "./git/staged.js";
import type { GitStore } from "./git/store.js";
import { diffAsCommitted, diffTrees } from "./git/trees.js";
import { toText } from "./host/names.js";
import { type ChangedPaths, isChanged } from "./installs/changed-paths.js";
import type { Lease } from "./installs/lease.js";
import { exclusionFilter, isFromEnvironment, type Origin, toName } from "./origins.js";
import { takeOver, writeRecoveryNote } from "./recovery.js";
import type { Cleanup } from "./types/host.js";
import type { LimitWatch, ResourceLimits } from "./types/limits.js";
import type { Patch, PathFilter } from "./types/patch.js";
import type { Route } from "./types/sandbox.js";
import type {
  BackgroundProcess,
  CommandDefaults,
  Environment,
  ExecOptions,
  Workspace,
} from "./types/workspace.js";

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
  #store: GitStore;
  readonly #dir: string;
  readonly #processes: Processes;
  #lease: Lease;
  #origin: Origin;
  #disposal: Promise<Cleanup> | undefined;

  constructor(owner: Owner, lease: Lease, origin: Origin) {
    const { dir, mounted } = lease;
    this.#lease = lease;
    this.root = `${dir}/repo`;
    this.home = `${dir}/home`;
    this.temp = `${dir}/tmp`;
    this.tools = `${dir}/tools`;
    this.confined = owner.commandSettings.confinement !== undefined;
    this.#owner = owner;
    this.#store = mounted?.store ?? owner.store;
    this.#dir = dir;
    this.#origin = origin;
    this.#processes = new Processes(this, {
      ...owner.commandSettings,
      ...(mounted && { confinement: mounted.confinement }),
    });
    owner.open.add(this);
  }

  async exec(command: Command, options: ExecOptions = {}): Promise<CommandResult> {
    return this.#processes.run(command, options).ended;
  }

  start(command: Command, options: ExecOptions = {}): Promise<BackgroundProcess> {
    return this.#processes.start(command, options);
  }

  addDefaults(defaults: CommandDefaults): void {
    this.#processes.addDefaults(defaults);
  }

  limit(limits: ResourceLimits = {}): Promise<LimitWatch> {
    return this.#processes.limit(limits);
  }

  onClose(release: () => Promise<void>): void {
    this.#processes.releases.push(release);
  }

  connect(route: Route): Promise<void> {
    return this.#processes.connect(route);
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

  async capturePatch(only: PathFilter = () => true, options: { withStaged?: boolean } = {}): Promise<Patch> {
    const [store, origin] = [this.#store, this.#origin];
    const range = await despiteObstacles(store.host, this.root, async () => {
      const changes = await this.#lease.changes?.();
      const mayHaveStaged = options.withStaged && (!changes || isChanged(changes, "repo/.git/index"));
      const staged = mayHaveStaged ? await listStagedIgnored(store, this.root, origin.index) : [];
      const wanted = [
        ...(origin.brought ?? []),
        ...staged.filter((name) => !isFromEnvironment(origin, name)),
      ];
      const part = changes && (await this.#changedPart(changes, wanted));
      const from = part?.tree ?? origin.checkout;
      const isUnchanged = part?.paths.length === 0;
      return {
        from,
        to: isUnchanged ? from : await snapshot(store, this.root, from, origin.excluded, wanted, part?.paths),
      };
    });
    const isExcluded = exclusionFilter(origin);
    return diffTrees(store, { ...range, form: "workspace" }, (path) => !isExcluded(path) && only(path));
  }

  #changedPart(changes: ChangedPaths, wanted: readonly string[]): Promise<Part | undefined> {
    const isExcluded = exclusionFilter(this.#origin);
    const names = [...changes.keys()]
      .filter((path) => path.startsWith("repo/"))
      .map((path) => path.slice("repo/".length))
      .filter((name) => !isGitData(name) && !isExcluded(toText(name)));
    return partOf(this.#store, this.#origin.checkout, [...names, ...wanted]);
  }

  toCommitForm({ changes }: Patch): Promise<Patch> {
    const paths = changes.map(({ path }) => path);
    return despiteObstacles(this.#store.host, this.root, () =>
      diffAsCommitted(this.#store, this.root, this.#origin.commit, paths),
    );
  }

  async applyPatch(patch: Patch, only: PathFilter = () => true): Promise<void> {
    const origin = this.#origin;
    const added = await applyPatch(this.#store, this.root, origin, patch, only);
    const replaced = new Set(added.filter((name) => isFromEnvironment(origin, name)));
    this.#origin = {
      ...origin,
      excluded: origin.excluded.filter((path) => !replaced.has(toName(path))),
      brought: [...(origin.brought ?? []), ...added],
    };
  }

  recoveryNote(): string {
    return writeRecoveryNote(this.#lease, this.#origin);
  }

  async recover(note: string): Promise<boolean> {
    // A folder cannot be replaced under a mount, and a patch can be taken without the environment.
    await this.#lease.mounted?.close();
    const taken = await takeOver(this.#owner.store.host, this.#lease, this.#origin, note);
    this.#lease = { ...this.#lease, changes: undefined };
    this.#store = taken?.mounted?.store ?? this.#owner.store;
    this.#origin = taken?.origin ?? this.#origin;
    return taken !== undefined;
  }

  async freeze(): Promise<Environment> {
    await this.#processes.close();
    await this.#lease.mounted?.detach();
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
      return this.#lease.release().finally(() => this.#owner.open.delete(this));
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
