import type { FullStack } from "@patchproof/stack/internal";
import type { GradingTask } from "@patchproof/task";
import type { Repository, Template } from "@patchproof/workspace";

/** How the phases of a task are run: its install, its build and its tests. */
export interface PhaseOptions {
  /** For each install, build or test command. Default 10 minutes. */
  readonly commandTimeoutMs?: number;
  /** When it aborts, the call cleans up and rejects. */
  readonly signal?: AbortSignal;
  /** A folder on this machine for the commands' output. */
  readonly logDir?: string;
  /** A folder on this machine in which baselines are kept. */
  readonly cacheDir?: string;
  /** Redacted from logs and reasons: a patch may hold the agent's credential. */
  readonly secrets?: readonly string[];
  /** Wraps each install and each run of the build and tests, to limit how many use the processors at once. */
  readonly limitBuilds?: <T>(work: () => Promise<T>) => Promise<T>;
  /** @deprecated Use `limitBuilds`. */
  readonly busy?: <T>(work: () => Promise<T>) => Promise<T>;
  /** Wraps each phase, to log or time it. */
  readonly phase?: <T>(name: string, work: () => Promise<T>) => Promise<T>;
  readonly onWarning?: (text: string) => void;
}

interface ProvidedProgram {
  readonly name: string;
  readonly version: string;
  /** `path` is the one that the user's PATH leads to; `installed` is another on the machine. */
  readonly source: "path" | "installed" | "conda-forge";
}

/** All needs of a task that its workspaces share, met. `meetNeeds` adds what each has for itself. */
export interface TaskEnvironment {
  /** The base, for agents. Nothing of the solution is in it. */
  readonly template: Template;
  /** The same, with any test dependencies that the solution adds. */
  readonly gradingTemplate: Template;
  /** What the install had to give up in order to work here. */
  readonly remedies: readonly { readonly note: string }[];
  /** The machine, toolchain and dependencies that grading has, as text, where all of them are known. */
  readonly identity?: string;
  /** The versions of the stack's programs, in words. */
  readonly toolchain?: string;
  /** The toolchains and servers that were chosen for its needs. */
  readonly provided?: {
    readonly tools: readonly ProvidedProgram[];
    /** By the name of the service. */
    readonly servers: Readonly<Record<string, ProvidedProgram>>;
  };
  /** Where the task has an image: its repository with the commands in that. It takes the place of the task's. */
  readonly repository?: Repository;
  /** Removes the templates. Never rejects. */
  dispose(): Promise<void>;
}

/** All that is behind a `GradingTask`. */
export interface FullTask extends GradingTask {
  readonly stack: FullStack;
  readonly provided?: TaskEnvironment["provided"];
}

export type Remedy = FullTask["stack"]["remedies"][number];
