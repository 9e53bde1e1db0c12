import type { Stack } from "@patchproof/stack";
import type { FullStack, Remedy } from "@patchproof/stack/internal";
import type { Repository, Template } from "@patchproof/workspace";
import type { Baseline } from "./baseline.js";
import type { ListedTests } from "./listed.js";
import type { Solution } from "./solution.js";

export interface GradingTask {
  readonly repository: Repository;
  /** A full commit hash. */
  readonly base: string;
  /** As detected at the base. */
  readonly stack: Stack;
  readonly solution?: Solution;
  /** Variables of this process that the install may see, such as a registry's token. */
  readonly installEnv?: readonly string[];
  /** The user's files that the install may see, such as `~/.npmrc` with its token. */
  readonly installFiles?: readonly string[];
  /** Whether the build and the tests may use the network. */
  readonly network?: boolean;
  /** The base is someone else's code, so its install is kept from the shared download cache. */
  readonly untrusted?: boolean;
  /** A trusted commit to take the addresses of submodules from. */
  readonly submodulesAt?: string;
  /** Only these count, by the ids of the harness that the task comes from. */
  readonly listed?: ListedTests;
  /** Without a solution, and when no test passes at the base: take the failing tests as the goal. */
  readonly redTestsAreTheGoal?: boolean;
}

export interface GraderOptions {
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
  readonly busy?: <T>(work: () => Promise<T>) => Promise<T>;
  /** Wraps each phase, to log or time it. */
  readonly phase?: <T>(name: string, work: () => Promise<T>) => Promise<T>;
  readonly onWarning?: (text: string) => void;
}

/** All that is behind a `GradingTask`. */
export interface FullTask extends GradingTask {
  readonly stack: FullStack;
}

/** A task with its dependencies installed. */
export interface InstalledTask extends FullTask {
  /** What the install needed in order to work here. */
  readonly remedies: readonly Remedy[];
  readonly template: Template;
  /** The same, with any test dependencies that the solution adds. */
  readonly gradingTemplate: Template;
  /** The machine, toolchain and dependencies that grading has, as text, where all of them are known. */
  readonly environment?: string;
  readonly toolchain?: string;
}

/** A task on which patches can be judged. Only `prepareTask` makes one. */
export interface PreparedTask extends GradingTask {
  /** The base, for agents. Nothing of the solution is in it. */
  readonly template: Template;
  readonly baseline: Baseline;
  /** The versions of the stack's programs, in words. */
  readonly toolchain?: string;
  /** Removes the templates. Never rejects. */
  dispose(): Promise<void>;
}

/** All that is behind a `PreparedTask`. */
export interface Prepared extends PreparedTask, InstalledTask {
  readonly stack: FullStack;
  /** Takes the baseline out of the cache, when it has been seen not to hold. */
  forget(): Promise<void>;
}
