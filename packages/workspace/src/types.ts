import type { Command, CommandResult, RunOptions } from "@patchproof/command-runner";

/** Provides workspaces. Its methods, and those of what it returns, throw a `PatchproofError` unless they say otherwise. */
export interface Executor {
  readonly name: string;
  /** What `open` and its workspaces would do, in words. Touches nothing. */
  plan(source: string): readonly string[];
  /** `source` is a path or a git URL. It is only ever read. The signal cancels cloning and copying. */
  open(source: string, options?: { readonly signal?: AbortSignal }): Promise<Repository>;
}

/** The harness's private copy of a repository, with all of its history. */
export interface Repository {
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
  /** A prefix to install programs into. Its `bin` comes first on PATH. */
  readonly tools: string;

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

  /** Keeps these files or folders out of every patch, whether git tracks them or not. */
  exclude(paths: readonly string[]): Promise<void>;
  /** All that differs from the commit's checkout, ignored files aside. The workspace's own `.git` is never read. */
  capturePatch(): Promise<Patch>;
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

export interface ExecOptions extends RunOptions {
  /**
   * What the command may use of the user's own. `registries` lends the npm and git settings and the npm
   * cache, for an install. `home` lends HOME itself.
   */
  readonly lend?: "registries" | "home";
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
