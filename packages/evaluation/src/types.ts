import type { Mode } from "@patchproof/action-mode";
import type { Report, Result } from "@patchproof/report";

export interface RunOptions {
  /** The run folder when the plan names none. Readiness is recorded only where the plan names one. */
  readonly defaultDir: string;
  /** Ends the run: finished results are kept, and the report says `interrupted`. */
  readonly signal?: AbortSignal;
  /** Asked before each attempt and several times a second. Once it is on, running agents are stopped too. */
  readonly killSwitch?: () => unknown;
  readonly onProgress?: (progress: Progress) => void;
}

export type Progress =
  /** Something that the user should know now, such as that no worker is there. */
  | { readonly type: "notice"; readonly text: string }
  /** `subject` is a task, or a task with an agent. With no `activity`, the work on it is over. */
  | { readonly type: "activity"; readonly subject: string; readonly activity?: string }
  | {
      readonly type: "result";
      readonly result: Result;
      readonly done: number;
      readonly planned: number;
      /** Finished before the run was resumed. */ readonly earlier?: boolean;
    };

export interface Evaluation {
  readonly report: Report;
  /** The run folder, if one was written. */
  readonly dir?: string;
}

/** What a run would do. Only `planEvaluation` makes one, and `describePlan` tells the rest of it. */
export interface EvaluationPlan {
  readonly kind: "readiness" | "execution";
  readonly mode: Mode;
  /** How many results a complete run has. */
  readonly planned: number;
  /** The run folder, if the settings name one. */
  readonly out?: string;
  readonly resume: boolean;
  /** The gates that the settings ask for. Keeping them is left to the caller. */
  readonly requireMajority: boolean;
  readonly minPassRate?: number;
  readonly warnings: readonly string[];
}

/** Where attempts run, if not in this process. `queuePool` makes one. */
export interface Pool {
  readonly kind: "pool";
}

/** Patches to grade in place of running agents. `fromPredictions` and `fromRun` make them. */
export interface ExistingPatches {
  readonly kind: "given";
  readonly warnings: readonly string[];
}

/** @deprecated Use `ExistingPatches`. */
export type GivenWork = ExistingPatches;
