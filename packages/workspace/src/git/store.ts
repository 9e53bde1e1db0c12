import { createHash } from "node:crypto";
import { posix } from "node:path";
import { describeError, isPatchproofError, PatchproofError } from "@patchproof/errors";
import { LRUCache } from "lru-cache";
import { toLine } from "../host/names.js";
import type { Host } from "../types/host.js";
import type { Patch } from "../types/patch.js";
import type { Credential, Remote } from "../types/repository.js";
import { Contents } from "./contents.js";
import { type Git, isolatedGit } from "./isolated-git.js";
import { fetchMissingObjects, promisorOf } from "./partial-clone.js";
import { gitWithRemote } from "./remote.js";

const AS_THEY_ARE = "* -text -filter -ident -working-tree-encoding !diff\n";

/**
 * The git data that the harness measures with, in a folder apart from every workspace. `commit.git` is a
 * copy of the source. `workspace.git` adds snapshots to it, and takes files as they are on disk.
 */
export class GitStore {
  readonly host: Host;
  readonly dir: string;
  readonly signal: AbortSignal | undefined;
  readonly contents: Contents;
  /** The latest differences between trees, as git printed them. A task asks for the same ones several times. */
  readonly diffs = new LRUCache<string, Buffer>({
    maxSize: 2 ** 24,
    sizeCalculation: ({ length }) => length + 256,
  });
  objectFormat = "sha1";
  source = "";
  credential: Credential | undefined;
  /** `read-tree` replaces all of an index, so their folders are used again. */
  #indexes = { made: 0, free: [] as string[] };

  constructor(host: Host, dir: string, signal: AbortSignal | undefined) {
    this.host = host;
    this.dir = dir;
    this.signal = signal;
    this.contents = new Contents(this.git("commit"));
  }

  /** The same store, for measuring work trees that only this view of the host shows. */
  through(host: Host): GitStore {
    const view = new GitStore(host, this.dir, this.signal);
    view.objectFormat = this.objectFormat;
    view.#indexes = this.#indexes;
    return view;
  }

  /** Git knows the empty blob and the empty tree without being given them. */
  idOf(kind: "blob" | "tree", content: Uint8Array = new Uint8Array()): string {
    return createHash(this.objectFormat).update(`${kind} ${content.length}\0`).update(content).digest("hex");
  }

  gitDir(form: Patch["form"]): string {
    return `${this.dir}/${form}.git`;
  }

  git(form: Patch["form"], workTree?: string): Git {
    const env = { GIT_DIR: this.gitDir(form), ...(workTree !== undefined && { GIT_WORK_TREE: workTree }) };
    return isolatedGit(this.host, workTree ?? this.dir, env);
  }

  /** Runs `work` with an index of its own that starts as `tree`, and returns the tree that it ends as. */
  async editTree(
    tree: string,
    work: (git: Git, spareFile: string) => Promise<unknown>,
    workTree?: string,
    form: Patch["form"] = "workspace",
  ): Promise<string> {
    const folder = this.#indexes.free.pop() ?? `${this.dir}/index-${this.#indexes.made++}`;
    await this.host.writeFile(`${folder}/spare`, "", { within: this.dir });
    const base = this.git(form, workTree);
    const pending = [["read-tree", tree]];
    const git: Git = (args, options) =>
      base(args, {
        ...options,
        after: [...pending.splice(0), ...(options?.after ?? [])],
        env: { GIT_INDEX_FILE: `${folder}/index`, ...options?.env },
      });
    await work(git, `${folder}/spare`);
    const edited = toLine(await git(["write-tree"]));
    // Not after a failure, which may have left a lock.
    this.#indexes.free.push(folder);
    return edited;
  }

  /** `borrow` is a repository on the host whose objects are used in place, so that only what it lacks is fetched. */
  async clone({ url: source, credential }: Remote, borrow?: string): Promise<void> {
    this.source = source;
    this.credential = credential;
    const local = borrow ?? (posix.isAbsolute(source) ? source : undefined);
    const promisor = local === undefined ? undefined : await promisorOf(this.host, local);
    // A mirror keeps names such as origin/main, but from a host it would also fetch every pull request.
    // Unless asked, nothing is shared with a local source, because git touches the shared objects that it reuses.
    const how = posix.isAbsolute(source)
      ? ["--mirror", ...(borrow === source ? ["--shared"] : ["--no-hardlinks", "--dissociate"])]
      : [
          "--bare",
          ...(borrow === undefined || promisor !== undefined ? [] : ["--reference-if-able", borrow]),
        ];
    try {
      const args = ["clone", "--quiet", "--template=", "--origin=origin", ...how];
      await gitWithRemote(this.host, args, { url: source, credential }, [this.gitDir("commit")], {
        cwd: this.dir,
        signal: this.signal,
      });
    } catch (cause) {
      if (isPatchproofError(cause, "TOOL_MISSING")) throw cause;
      throw new PatchproofError("CLONE_FAILED", describeError(cause), {
        hint: "Check that `git clone` of it works in your shell without a prompt. A path must be a repository's top folder.",
        cause,
      });
    }
    const git = this.git("commit");
    // The address may hold a password.
    const after = [["config", "--remove-section", "remote.origin"]];
    this.objectFormat = toLine(await git(["rev-parse", "--show-object-format"], { after }));
    if (promisor !== undefined && local === source)
      await fetchMissingObjects(git, (args, objects) =>
        this.runWithRemote(args, { url: promisor, credential }, objects),
      );
    await this.git("workspace")([
      "init",
      "--quiet",
      "--bare",
      "--template=",
      `--object-format=${this.objectFormat}`,
    ]);
    const within = this.dir;
    await this.host.writeFile(
      `${this.gitDir("workspace")}/objects/info/alternates`,
      "../../commit.git/objects\n",
      { within },
    );
    await this.host.writeFile(`${this.gitDir("workspace")}/info/attributes`, AS_THEY_ARE, { within });
  }

  /** Asks the source for a commit that none of its branches holds, such as a pull request's. */
  async fetch(hash: string): Promise<void> {
    const remote = { url: this.source, credential: this.credential };
    await this.runWithRemote(
      ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head"],
      remote,
      [hash],
      [0, 1, 128],
    );
  }

  async has(commit: string): Promise<boolean> {
    return (
      (
        await this.git("commit")(["rev-parse", "--verify", "--quiet", `${commit}^{commit}`], {
          accept: [0, 1],
        })
      ).length > 0
    );
  }

  async fetchLargeFiles(url: string, commit: string): Promise<void> {
    await this.runWithRemote(["lfs", "fetch"], { url, credential: this.credential }, [commit]);
  }

  /** Runs a git command of this store against a remote. */
  runWithRemote(
    args: readonly string[],
    remote: Remote,
    rest: readonly string[],
    accept?: number[],
  ): Promise<Buffer> {
    const options = { cwd: this.dir, signal: this.signal, accept };
    return gitWithRemote(this.host, [`--git-dir=${this.gitDir("commit")}`, ...args], remote, rest, options);
  }
}
