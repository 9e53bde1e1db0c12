import { posix } from "node:path";
import { describeError, isPatchproofError, PatchproofError } from "@patchproof/errors";
import type { Host } from "./host.js";
import { type Git, isolatedGit, runTool, toLine } from "./tools.js";
import type { Patch } from "./types.js";

const AS_THEY_ARE = "* -text -filter -ident -working-tree-encoding !diff\n";
// Set when we are started from a git hook or alias. They would point git at the wrong repository.
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_.*|NAMESPACE|PREFIX)$/;

/**
 * The git data that the harness measures with, in a folder apart from every workspace. `commit.git` is a
 * copy of the source. `workspace.git` adds snapshots to it, and takes files as they are on disk.
 */
export class Store {
  readonly host: Host;
  readonly dir: string;
  readonly signal: AbortSignal | undefined;
  objectFormat = "sha1";
  source = "";
  #indexes = 0;
  /** `read-tree` replaces all of an index, so their folders are used again. */
  readonly #freeIndexes: string[] = [];

  constructor(host: Host, dir: string, signal: AbortSignal | undefined) {
    this.host = host;
    this.dir = dir;
    this.signal = signal;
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
  ): Promise<string> {
    const folder = this.#freeIndexes.pop() ?? `${this.dir}/index-${this.#indexes++}`;
    await this.host.writeFile(`${folder}/spare`, "", { within: this.dir });
    const base = this.git("workspace", workTree);
    const git: Git = (args, options) =>
      base(args, { ...options, env: { GIT_INDEX_FILE: `${folder}/index` } });
    await git(["read-tree", tree]);
    await work(git, `${folder}/spare`);
    const edited = toLine(await git(["write-tree"]));
    // Not after a failure, which may have left a lock.
    this.#freeIndexes.push(folder);
    return edited;
  }

  async clone(source: string): Promise<void> {
    this.source = source;
    // A mirror keeps names such as origin/main, but from a host it would also fetch every pull request.
    // Nothing is shared with a local source, because git touches the shared objects that it reuses.
    const how = posix.isAbsolute(source) ? ["--mirror", "--no-hardlinks", "--dissociate"] : ["--bare"];
    try {
      await this.#asUser(["clone", "--quiet", "--template=", "--origin=origin", ...how], source, [
        this.gitDir("commit"),
      ]);
    } catch (cause) {
      if (isPatchproofError(cause, "TOOL_MISSING")) throw cause;
      throw new PatchproofError("CLONE_FAILED", describeError(cause), {
        hint: "Check that `git clone` of it works in your shell without a prompt. A path must be a repository's top folder.",
        cause,
      });
    }
    const git = this.git("commit");
    // The address may hold a password.
    await git(["config", "--remove-section", "remote.origin"]);
    this.objectFormat = toLine(await git(["rev-parse", "--show-object-format"]));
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
    const args = [
      "--git-dir",
      this.gitDir("commit"),
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-write-fetch-head",
    ];
    await this.#asUser(args, this.source, [hash], [0, 1, 128]);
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
    await this.#asUser(["--git-dir", this.gitDir("commit"), "lfs", "fetch"], url, [commit]);
  }

  /** Reaching the source needs the user's credential helpers, SSH agent and URL rewrites. */
  #asUser(args: string[], source: string, rest: string[], accept = [0]): Promise<Buffer> {
    const user = Object.entries(this.host.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
    const credential = /:\/\/(?:[^/@:]*:([^/@]+)|([^/@:]{16,}))@/.exec(source);
    return runTool(this.host, ["git", ...args, "--", source, ...rest], {
      cwd: this.dir,
      env: { ...Object.fromEntries(user), GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" },
      secrets: [credential?.[1] ?? credential?.[2] ?? ""],
      signal: this.signal,
      accept,
    });
  }
}
