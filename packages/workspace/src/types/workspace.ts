import type { Command, CommandResult, RunOptions } from "@patchproof/command-runner";
import type { Cleanup } from "./host.js";
import type { LimitWatch, ResourceLimits } from "./limits.js";
import type { Patch, PathFilter } from "./patch.js";
import type { Mount, Route } from "./sandbox.js";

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
  /**
   * Starts a process that runs beside later commands, until it is stopped or the workspace is disposed of.
   * In a sandbox, it and the later commands that have no `network` share one loopback, which no other workspace has.
   */
  start(command: Command, options?: ExecOptions): Promise<BackgroundProcess>;
  /** Adds to what every later command gets. */
  addDefaults(defaults: CommandDefaults): void;
  /** Holds all later commands together to these limits, in place of any earlier ones. */
  limit(limits?: ResourceLimits): Promise<LimitWatch>;
  /** Has `release` called once all of its processes have ended, as it is disposed of. */
  onClose(release: () => Promise<void>): void;
  /**
   * Gives the loopback that `start` made a way out. Later commands with `network` then reach the background
   * processes as well as the network, and so do all others. Rejects where that cannot be done.
   */
  connect(route: Route): Promise<void>;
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
  /**
   * All that differs from the commit's checkout. An ignored file is part of it only if a patch brought it, or,
   * `withStaged`, if `git add -f` staged it. Nothing else of the workspace's own `.git` is ever read.
   */
  capturePatch(only?: PathFilter, options?: { readonly withStaged?: boolean }): Promise<Patch>;
  /** A patch that was just captured, as git would commit it. Refuses changes to submodules and to filtered files. */
  toCommitForm(patch: Patch): Promise<Patch>;
  /** All or nothing. The paths that it changes must still be as they were checked out. */
  applyPatch(patch: Patch, only?: PathFilter): Promise<void>;

  /** Text to store, with which a later process can take up this workspace's files if this one is killed. */
  recoveryNote(): string;
  /**
   * Takes the files that the note's workspace left, in place of its own. When they are gone it is false, and only fit to be
   * disposed of. A workspace with an overlay gives its patch afterwards, but runs no more commands.
   */
  recover(note: string): Promise<boolean>;

  /**
   * Keeps what has been installed: HOME, the tools, and the files that the checkout did not bring. Do not use
   * the workspace afterwards.
   */
  freeze(): Promise<Environment>;
  /** Ends its commands and removes it. Never rejects. */
  dispose(): Promise<Cleanup>;
}

export interface CommandDefaults {
  /** Folders with installed programs. They are shown read-only, and their `bin` comes before the user's PATH. */
  readonly prefixes?: readonly string[];
  /** What those programs need in order to work. */
  readonly env?: RunOptions["env"];
  /** Variables that are not trusted, such as a repository's. A command's own `env` beats them. */
  readonly variables?: Readonly<Record<string, string>>;
  /** In a sandbox, these mean the loopback that `start` makes. Give them before that. */
  readonly hostNames?: readonly string[];
}

export interface BackgroundProcess {
  /** Resolves once it and all that it started are gone, also if it never started. It never rejects. */
  readonly ended: Promise<CommandResult>;
  /** Ends it as an aborted command is ended, and returns `ended`. */
  stop(): Promise<CommandResult>;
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
  /** In a container, shows the image's own copy of the project, where the workspace would be. It may hold the answer. */
  readonly showImageFiles?: boolean;
  /** Files or folders of the user's, such as `~/.npmrc`. Those in HOME are also linked into the private HOME. */
  readonly userFiles?: readonly string[];
  /** @deprecated Use `userFiles`. */
  readonly lend?: readonly string[];
  /** HOME is the user's. In a sandbox it holds only the `mounts`. */
  readonly inheritHome?: boolean;
  /** Uses the download cache that other installs use. Only for code that may be trusted with it. */
  readonly shareDownloads?: boolean;
}
