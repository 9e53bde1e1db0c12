import type { Mode } from "@patchproof/action-mode";
import type { LogEvent } from "@patchproof/attempt-log";
import type { Driver, Invocation, Limits } from "@patchproof/driver";
import type { GraderOptions, PreparedTask } from "@patchproof/grader";
import type { Result } from "@patchproof/report";
import type { Patch } from "@patchproof/workspace";
import type { Instructions } from "./instructions.js";

export interface Agent {
  readonly name: string;
  readonly driver: Driver;
  readonly limits?: Partial<Limits>;
  /** Laid into its workspace, and kept out of its patch. */
  readonly files?: Invocation["files"];
  /** Taken out of its workspace, which is kept out of its patch too. */
  readonly without?: Invocation["without"];
  readonly watched?: Invocation["watched"];
  /** How often it starts again, in a fresh workspace, after a rate limit or a provider's error. Default 3. */
  readonly retries?: number;
  /** The wait before the first of those; each further one is twice as long. Default 30 s. */
  readonly retryDelayMs?: number;
  /** Whether it may not run where its network would be open. Default: whether its driver reaches only certain hosts. */
  readonly needsSandbox?: boolean;
}

export interface AttemptTask {
  readonly id: string;
  /** The repository's name, for the result. */
  readonly repo: string;
  /** The names under which the project is published or hosted. An agent that fetches one is flagged. */
  readonly publishedAs?: readonly string[];
  readonly prepared: PreparedTask;
  readonly instructions: Instructions;
}

export interface Attempt {
  readonly task: AttemptTask;
  readonly agent: Agent;
  readonly trial: number;
  readonly mode: Mode;
  /** A new folder for the log, the prompt, the patch and the commands' output. */
  readonly dir: string;
  /** How often the agent may work, each time told what failed of the tests that it can see. Default 1. */
  readonly maxRounds?: number;
  /** No further round starts once this many US dollars are spent. */
  readonly maxCost?: number;
  /** Redacted, besides the agent's own credentials. */
  readonly secrets?: readonly string[];
  readonly commandTimeoutMs?: number;
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: LogEvent) => void;
  readonly onWarning?: (text: string) => void;
  /** The patch is taken, and graded, in the form in which git would commit it. */
  readonly forCommit?: boolean;
  /** Shared by the attempts of one agent. */
  readonly throttle?: Throttle;
  readonly limitBuilds?: GraderOptions["limitBuilds"];
  /** Kept with the agent's work, to tell later what settings it was done under. */
  readonly fingerprint?: string;
  /** Work that an earlier start saved in `dir` is graded, even if its agent failed, and is not done again. */
  readonly useSavedWork?: boolean;
}

/** Decides when an agent may start. */
export interface Throttle {
  run<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T>;
  /** Told of a rate limit, and of how long the attempt that met it will wait. */
  slowDown(waitMs: number): void;
}

/** An attempt that was cancelled or paused has no verdict. Its log and patch are kept. */
export type AttemptOutcome =
  | { readonly kind: "finished"; readonly result: Result; readonly patch?: Patch }
  | { readonly kind: "aborted" };
