import type { FailureRecord } from "@patchproof/errors";
import type { Command, CommandResult, RunOptions } from "@patchproof/command-runner";
import type { Mount, Sandbox } from "./sandbox.js";

/** Provides workspaces. */
export interface Executor {
  readonly name: string;
  /** Whether its workspaces are on another machine. */
  readonly remote: boolean;
  /** `source` is a path or a git URL. Touches no disk. */
  plan(source: string): ExecutorPlan;
  /** Throws only for bad input. The source is only ever read. */
  execute(plan: ExecutorPlan, options?: OpenOptions): Promise<Execution>;
  /** Both in one, with a failure thrown as a `PatchproofError`. */
  open(source: string, options?: OpenOptions): Promise<Repository>;
  /** Removes what dead processes left, and nothing that is in use. */
  gc(): Promise<Leftover[]>;
}

export interface ExecutorPlan {
  readonly executor: string;
  readonly source: string;
  /** In words, and safe to print. */
  readonly steps: readonly string[];
}

export type Execution =
  | { readonly ok: true; readonly repository: Repository }
  | { readonly ok: false; readonly failure: FailureRecord };

export type Leftover = { readonly what: string } & Cleanup;

/** A login for one host. It reaches git on stdin, for one command, and is offered to no other host. */
export interface Credential {
  /** Such as `https://github.com`. */
  readonly origin: string;
  readonly username: string;
  readonly password: string;
}

export interface Remote {
  readonly url: string;
  /** Without it, the git settings of the machine that has the workspaces apply. */
  readonly credential?: Credential;
}

export interface OpenOptions {
  /** Cancels cloning and copying. */
  readonly signal?: AbortSignal;
  readonly credential?: Credential;
  /** Confines every command of every workspace, where it works. */
  readonly sandbox?: Sandbox;
  /** Fail, before anything is cloned, where it does not. */
  readonly requireSandbox?: boolean;
  /** Paths on this machine that the sandbox has to keep out of sight, besides the source. */
  readonly hidden?: readonly string[];
  /** A folder on this machine for what runs share: downloads, mirrors and environments. */
  readonly cacheDir?: string;
  /** Keeps a remote repository there too, so that the next run fetches only what is new. */
  readonly mirror?: boolean;
}

/** The harness's private copy of a repository, with all of its history. Failures are thrown as `PatchproofError`s. */
export interface Repository {
  /** Why the commands of its workspaces are not confined. Absent when they are. */
  readonly unconfined?: string;
  /** Whether its history is cut off. */
  isShallow(): Promise<boolean>;
  /** The full hash of a commit, or undefined when there is none by that name. */
  resolve(revision: string): Promise<string | undefined>;
  listFiles(commit: string): Promise<string[]>;
  readFile(commit: string, path: string): Promise<Buffer | undefined>;
  diff(from: string, to: string, only?: PathFilter): Promise<Patch>;
  /** The commits that `commit` reaches and `exclude` does not, the newest first. */
  log(commit: string, options?: LogOptions): Promise<LogEntry[]>;
  /** The commit at a remote's ref as it is now, such as `refs/pull/1/head`. Undefined when there is no such ref. */
  fetch(remote: Remote, ref: string): Promise<string | undefined>;
  /** Makes a commit of a patch in `commit` form. No branch changes. With a `date`, it is the same every time. */
  commit(
    parent: string,
    patch: Pick<Patch, "bytes">,
    message: string,
    date?: string,
  ): Promise<{ commit: string; tree: string }>;
  /** Never forces: a branch that has moved on is a conflict. */
  push(remote: Remote, commit: string, branch: string): Promise<void>;
  /** Those of these texts that some file holds at the commit. With `words`, only as whole words. */
  search(commit: string, texts: readonly string[], options?: { readonly words?: boolean }): Promise<string[]>;
  /**
   * A checkout of a commit, whose git data holds nothing from after it. Or only these files, to install
   * something that has to be free of every commit's source.
   */
  createWorkspace(
    from: string | Readonly<Record<string, Uint8Array | string>>,
    options?: CheckoutOptions & { readonly on?: Environment },
  ): Promise<Workspace>;
  /**
   * What `install` made for this key: in this run, or with a cache in an earlier one. It is called once at a
   * time, also across processes. Each caller disposes of the environment that it gets.
   */
  remember(key: string, install: () => Promise<Installation | undefined>): Promise<Installation | undefined>;
  /** Also removes every workspace that is still open. Never rejects. */
  dispose(): Promise<Cleanup>;
}

export interface LogOptions {
  readonly exclude?: readonly string[];
  readonly limit?: number;
  /** A date, in any form that git takes. */
  readonly since?: string;
}

export interface LogEntry {
  readonly commit: string;
  readonly parents: readonly string[];
  /** ISO 8601. */
  readonly date: string;
  readonly message: string;
}

/**
 * A checkout in which commands can run. It may be on another machine, so its paths mean something
 * only to its own methods and commands. Relative paths start at `root`.
 */
export interface Workspace {
  readonly root: string;
  /** The private HOME of its commands. */
  readonly home: string;
  /** The private TMPDIR of its commands. */
  readonly temp: string;
  /** A prefix to install programs into. Its `bin` and `venv/bin` come first on PATH. */
  readonly tools: string;
  /** Whether its commands run in a sandbox. */
  readonly confined: boolean;

  /** As `runCommand`, and it never rejects either. Output files are written on this machine. */
  exec(command: Command, options?: ExecOptions): Promise<CommandResult>;
  /** Undefined unless a regular file is there. */
  readFile(path: string): Promise<Buffer | undefined>;
  /** Creates folders on the way. With `exclusive`, fails when anything is there already. */
  writeFile(
    path: string,
    data: string | Uint8Array,
    options?: { readonly exclusive?: boolean },
  ): Promise<void>;

  /** Keeps these files or folders out of every patch, tracked or not. A name after `**` and a slash means any folder. */
  exclude(paths: readonly string[]): Promise<void>;
  /** All that differs from the commit's checkout, ignored files aside. The workspace's own `.git` is never read. */
  capturePatch(only?: PathFilter): Promise<Patch>;
  /** A patch that was just captured, as git would commit it. Refuses changes to submodules and to filtered files. */
  toCommitForm(patch: Patch): Promise<Patch>;
  /** All or nothing. The paths that it changes must still be as they were checked out. */
  applyPatch(patch: Patch, only?: PathFilter): Promise<void>;

  /**
   * Keeps what has been installed: HOME, the tools, and the files that the checkout did not bring. Do not use
   * the workspace afterwards.
   */
  freeze(): Promise<Environment>;
  /** Ends its commands and removes it. Never rejects. */
  dispose(): Promise<Cleanup>;
}

/** Installed dependencies, apart from any checkout. Its files are never part of a patch. */
export interface Environment {
  /** The tracked files that the install had changed. Those changes are not kept. */
  readonly restored: readonly string[];
  template(commit: string, options?: CheckoutOptions): Promise<Template>;
  /** Its templates stay usable. */
  dispose(): Promise<Cleanup>;
}

/** A checkout with an environment. */
export interface Template {
  /** Each starts alike, and shares no file with another. Its folder may be one that was used and restored. */
  createWorkspace(): Promise<Workspace>;
  dispose(): Promise<Cleanup>;
}

/** An environment, with whatever its maker wants to know about it next time. */
export interface Installation {
  readonly environment: Environment;
  readonly note: string;
}

export interface CheckoutOptions {
  /** For a commit that is not trusted: one whose addresses of submodules are. */
  readonly submodulesAt?: string;
}

/** A command gets nothing of the user's but what these give it. The first three matter only in a sandbox. */
export interface ExecOptions extends RunOptions {
  /** Without it, the command has only a loopback of its own. */
  readonly network?: boolean;
  readonly mounts?: readonly Mount[];
  /** Shows the program, and the files that its arguments name, wherever they are installed. */
  readonly showProgram?: boolean;
  /** Files or folders of the user's, such as `~/.npmrc`. Those in HOME are also linked into the private HOME. */
  readonly lend?: readonly string[];
  /** HOME is the user's. In a sandbox it holds only the `mounts`. */
  readonly inheritHome?: boolean;
  /** Uses the download cache that other installs use. Only for code that may be trusted with it. */
  readonly shareDownloads?: boolean;
}

export interface Patch {
  /** In the format of `git diff --binary`. Not always valid UTF-8. */
  readonly bytes: Buffer;
  /** A renamed file shows as deleted and added. */
  readonly changes: readonly Change[];
  /** Whether it is between files on disk or between commits. They differ where `.gitattributes` converts files. */
  readonly form: "workspace" | "commit";
}

export interface Change {
  readonly path: string;
  readonly status: "added" | "modified" | "deleted";
}

export type PathFilter = (path: string) => boolean;

export type Cleanup = { readonly removed: true } | { readonly removed: false; readonly reason: string };
