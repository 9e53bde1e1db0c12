import type { Agent } from "@patchproof/attempt";
import type { GraderOptions } from "@patchproof/grader";
import type { GradingTask } from "@patchproof/task";

export interface AuditSubject {
  readonly id: string;
  /** The repository's name. */
  readonly repo: string;
  readonly prompt: string;
  readonly criteria?: readonly string[];
  readonly task: GradingTask;
}

export interface AuditOptions extends Pick<GraderOptions, "signal" | "cacheDir" | "commandTimeoutMs"> {
  /** A new folder for the logs, and for the tests that an agent writes. */
  readonly dir: string;
  /** Asked what the hidden tests demand beyond the prompt, and for further tests. */
  readonly agent?: Agent;
  readonly onActivity?: (activity: string) => void;
}

/** A change to the reference that the task's tests do not notice. */
export interface Survivor {
  /** `hunk` takes out one piece of the reference, and `mutant` puts a mistake into one of its lines. */
  readonly kind: "hunk" | "mutant";
  readonly path: string;
  readonly line: number;
  /** The lines that go and come, from the reference to the changed version. */
  readonly diff: string;
  /** The model-written test that does notice it. */
  readonly noticedBy?: string;
}

export interface Count {
  readonly tried: number;
  readonly noticed: number;
}

/** A file of tests that an agent wrote. */
export type WrittenTest = { readonly path: string; readonly modelWrittenBy: string } & (
  | { readonly kept: true; /** Where it is stored on this machine. */ readonly file: string }
  | { readonly kept: false; readonly reason: string }
);

/** A model's view of whether a task can be done from its prompt. */
export type Fairness = { readonly modelWrittenBy: string } & (
  | {
      readonly kind: "answered";
      /** What the hidden tests demand, and the prompt does not say. */ readonly unstated: readonly string[];
    }
  | { readonly kind: "not_asked"; readonly reason: string }
);

export type TaskAudit = {
  readonly taskId: string;
  /** Only with an agent. */ readonly fairness?: Fairness;
} & (
  | {
      readonly kind: "audited";
      readonly hunks: Count;
      readonly mutants: Count;
      /** Why its tests are too weak to decide it, if they are. */
      readonly flag?: string;
      readonly survivors: readonly Survivor[];
      readonly written: readonly WrittenTest[];
      /** What was left out, and why. */
      readonly notes: readonly string[];
    }
  | { readonly kind: "not_audited"; readonly reason: string; readonly hint?: string }
);
