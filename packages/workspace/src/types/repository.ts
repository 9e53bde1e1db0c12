import type { Cleanup } from "./host.js";
import type { Image, ImageSource } from "./image.js";
import type { Machine } from "./machine.js";
import type { Patch, PathFilter } from "./patch.js";
import type { CheckoutOptions, Environment, Installation, Workspace } from "./workspace.js";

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

/** The harness's private copy of a repository, with all of its history. Failures are thrown as `PatchproofError`s. */
export interface Repository {
  /** Why the commands of its workspaces are not confined. Absent when they are. */
  readonly unconfined?: string;
  /** Without it, no toolchain or server can be provided. */
  readonly machine?: Machine;
  /** The image that the commands of its workspaces run in. */
  readonly image?: Image;
  /** The folders of that image which hold a copy of the repository. Commands do not see what is in them. */
  readonly copiesInImage?: readonly string[];
  /**
   * Only where workspaces are containers: the same repository, with its commands in this image, which is pulled or
   * built if need be. Disposing of either disposes of both.
   */
  inImage?(
    source: ImageSource,
    options?: { readonly logFile?: string; readonly onWarning?: (text: string) => void },
  ): Promise<Repository>;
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
  /** The text files that hold this text at the commit. */
  filesWith(commit: string, text: string): Promise<string[]>;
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
  installOnce(
    key: string,
    install: () => Promise<Installation | undefined>,
  ): Promise<Installation | undefined>;
  /** @deprecated Use `installOnce`. */
  remember(key: string, install: () => Promise<Installation | undefined>): Promise<Installation | undefined>;
  /** Also removes every workspace that is still open. Never rejects. */
  dispose(): Promise<Cleanup>;
}

export interface LogOptions {
  /** Gives each commit but a merge its `paths`. */
  readonly withPaths?: boolean;
  readonly exclude?: readonly string[];
  readonly limit?: number;
  /** A date, in any form that git takes. */
  readonly since?: string;
}

export interface LogEntry {
  /** The files that it changes, where they were asked for. */
  readonly paths?: readonly string[];
  readonly commit: string;
  readonly parents: readonly string[];
  /** ISO 8601. */
  readonly date: string;
  /** `Name <address>`. */
  readonly author?: string;
  readonly message: string;
}
