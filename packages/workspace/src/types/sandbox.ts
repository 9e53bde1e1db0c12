import type { Command, CommandResult, RunOptions } from "@patchproof/command-runner";
import type { Host } from "./host.js";
import type { ResourceLimits } from "./limits.js";

/** A way to confine commands. It is given the host, so it works on a remote machine as it does here. */
export interface Sandbox {
  /** Tries it out there. Never rejects. */
  prepare(host: Host): Promise<Confinement | { readonly problem: string; readonly hint: string }>;
}

export interface Confinement {
  /** As `Host.exec`, with nothing in sight but the system and `view`. */
  exec(command: Command, options: RunOptions, view: View): Promise<CommandResult>;
  /** The same confinement, except that its commands without the network share one loopback, until it is closed. */
  shareLoopback?(hostNames?: readonly string[]): Promise<SharedLoopback>;
  /** Mounts these, or says why it cannot. `workDir` is its own to make and fill, on the file system of each `at`. */
  mountOverlays?(
    overlays: readonly Overlay[],
    workDir: string,
  ): Promise<MountedOverlays | { readonly problem: string }>;
}

/** The files of `under` show through the folder `at`, which takes all changes. It is one folder, or one over another. */
export interface Overlay {
  readonly under: readonly string[];
  readonly at: string;
}

/** Only these commands see the overlays. */
export interface MountedOverlays {
  readonly confinement: Confinement;
  /** With no confinement. */
  readonly exec: Host["exec"];
  readonly close: () => Promise<void>;
}

export interface SharedLoopback extends Confinement {
  /** As `Workspace.connect`. Afterwards, the commands that have the network share the loopback too. */
  connect?(route: Route): Promise<void>;
  close(): Promise<void>;
}

/** A way from a workspace's own loopback to the machine's network. */
export interface Route {
  /** The full path of the `pasta` program. */
  readonly program: string;
  /** The ports of the machine's loopback that are to be reached on the workspace's too. */
  readonly ports: readonly number[];
}

/** What one command may see. Where paths overlap the deeper one decides, and of two equal ones the hidden. */
export interface View {
  /** The workspace's folders. */
  readonly own: readonly string[];
  readonly mounts: readonly Mount[];
  /** The folders of PATH, and other places of toolchains. What is installed with them is shown too. */
  readonly toolchain: readonly string[];
  /** Kept out of sight even where they lie inside something that is shown. */
  readonly hidden: readonly string[];
  /** An empty, writable folder. */
  readonly scratch?: string;
  /** Set only inside the confinement, since a variable such as LD_PRELOAD would steer the programs that make it. */
  readonly variables?: Readonly<Record<string, string>>;
  /** For a confinement that can help to keep them. */
  readonly limits?: ResourceLimits;
  readonly showImageFiles?: boolean;
  readonly showProgram: boolean;
  readonly network: boolean;
}

export interface Mount {
  /** Absolute, or starting with `~/` for the user's HOME. */
  readonly path: string;
  /** Only in a container: where it appears, if not at its own path. */
  readonly at?: string;
  readonly writable?: boolean;
  /** Passed over if it does not exist. Otherwise the command then does not start. */
  readonly optional?: boolean;
}
