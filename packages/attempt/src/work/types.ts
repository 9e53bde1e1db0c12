import type { DriverResult } from "@patchproof/driver";
import type { Grade } from "@patchproof/grader";
import type { Failure } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";

export type AgentRun = DriverResult & { readonly durationMs?: number };

/** What the agent left behind, as the harness measured it. */
export interface Work {
  readonly run: AgentRun;
  readonly patch: Patch | Failure;
  readonly criteriaIntact: boolean;
  /** Files of the workspace that are not in the patch, because the build or the tests write them. */
  readonly outputLeftOut?: readonly string[];
}

/** Where a round starts. After the first, that is the earlier work and what was wrong with it. */
export interface Round {
  readonly number: number;
  readonly earlier?: { readonly patch: Patch; readonly feedback: string };
}

/** The work of all rounds and retries. */
export interface FinishedWork extends Work {
  readonly retries: number;
  readonly rounds: number;
  /** Set when the last round's check was the grading itself. */
  readonly grade?: Grade;
}
