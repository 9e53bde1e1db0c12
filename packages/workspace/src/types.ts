import type { Command, CommandResult, RunOptions } from "@patchproof/command-runner";
import type { Mount, Sandbox } from "./sandbox.js";

/** Provides workspaces. Its methods, and those of what it returns, throw a `PatchproofError` unless they say otherwise. */
export interface Executor {
  readonly name: string;
  /** What `open` and its workspaces would do, in words. Touches nothing. */
  plan(source: string): readonly string[];
  /** `source` is a path or a git URL. It is only ever read. */
  open(source: string, options?: OpenOptions): Promise<Repository>;
}

export interface OpenOptions {
  /** Cancels cloning and copying. */
  readonly signal?: AbortSignal;
  /** Confines every command of every workspace, where it works. */
  readonly sandbox?: Sandbox;
  /** Fail, before anything is cloned, where it does not. */
  readonly requireSandbox?: boolean;
  /** Paths on this machine that the sandbox has to keep out of sight, besides the source. */
  readonly hidden?: readonly string[];
  /** A folder on this machine in which installs may share their downloads. */
  readonly cacheDir?: string;
}

/** The harness's private copy of a repository, with all of its history. */
export interface Repository {
  /** Why the commands of its workspaces are not confined. Absent when they are. */
  readonly unconfined?: string;
  /** The full hash of a commit, or undefined when there is none by that name. */
  resolve(revision: string): Promise<string | undefined>;
  listFiles(commit: string): Promise<string[]>;
  readFile(commit: string, path: string): Promise<Buffer | undefined>;
  diff(from: string, to: string, only?: PathFilter): Promise<Patch>;
  /** A checkout of `commit` whose git data holds nothing from after it. */
  createWorkspace(commit: string): Promise<Workspace>;
  /** Also removes every workspace that is still open. Never rejects. */
  dispose(): Promise<Cleanup>;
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
  /** All or nothing. The paths that it changes must still be as they were checked out. */
  applyPatch(patch: Patch, only?: PathFilter): Promise<void>;

  /**
   * Turns it into a template, typically after an install: untracked files are excluded from patches
   * and tracked ones are put back, so that every copy starts at the commit. Do not use it afterwards.
   */
  freeze(): Promise<Template>;
  /** Ends its commands and removes it. Never rejects. */
  dispose(): Promise<Cleanup>;
}

export interface Template {
  /** The tracked files that had been changed. */
  readonly restored: readonly string[];
  /** A copy that shares no file with the template or with another copy. */
  createWorkspace(): Promise<Workspace>;
  dispose(): Promise<Cleanup>;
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
