import type { Throttle } from "@patchproof/attempt";
import type { Result } from "@patchproof/report";
import type { AgentTrial, Plan } from "./plan.js";
import type { Readiness, Ready } from "./readiness.js";
import type { Pool } from "./types.js";

/** Where attempts run: in this process, or on the workers of a queue. */
export interface AttemptPool extends Pool {
  /** Refuses a plan that it cannot carry out, before anything is cloned. */
  check?(plan: Plan, notify: (text: string) => void): Promise<void>;
  open(run: PoolContext): Promise<OpenPool>;
}

export interface OpenPool {
  /** Leaves the attempt's files in the run folder. Undefined when it was stopped before a verdict. */
  run(assignment: Assignment): Promise<Result | undefined>;
  /** Whether an earlier start of the run had handed this attempt out. */
  hasBegun?(attempt: Pick<Assignment, "folder" | "fingerprint">): boolean;
  /** Called after a task's last attempt. */
  release?(task: ReadyTask): Promise<void>;
  close(): Promise<void>;
}

export interface ReadyTask extends Readiness {
  readonly outcome: Ready;
}

export interface Assignment extends AgentTrial {
  readonly task: ReadyTask;
  /** The task that will be asked for after this one. */
  readonly next?: ReadyTask;
  /** Inside the run folder. */
  readonly folder: string;
  readonly fingerprint: string;
  /** Whether work is in the folder already, and has only to be graded. */
  readonly saved: boolean;
  readonly throttle: Throttle;
  /** False once the run is stopped, its budget is spent, or the agent is out of it. */
  readonly mayStart: () => boolean;
  /** Told of each start of the agent as it ends, which is well before the verdict. */
  readonly onStopped?: (run: NonNullable<Result["agentRun"]>, hint: string | undefined) => void;
  /** With no argument, the work on it is over. */
  readonly onActivity: (activity?: string) => void;
  readonly onWarning: (text: string) => void;
}

export interface PoolContext {
  readonly plan: Plan;
  readonly id: string;
  readonly dir: string;
  readonly signal: AbortSignal;
  /** Those with attempts still to run. */
  readonly tasks: readonly ReadyTask[];
  /** What is recorded so far. */
  readonly results: readonly Result[];
  /** Says how many attempts the pool can take at a time, whenever that changes. */
  readonly setCapacity: (attempts: number) => void;
  /** Kept with the run. */
  readonly warn: (text: string) => void;
  /** Only shown. */
  readonly notify: (text: string) => void;
  readonly activity: (subject: string, activity?: string) => void;
}
