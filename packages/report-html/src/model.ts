import type { FixAccount, Result, Summary } from "@patchproof/report";
import type { Details, Finding, Table } from "@patchproof/report/internal";

/** What the page's script is given. Figures are worded here, so that every format says the same. */
export interface Overview {
  readonly title: string;
  readonly isReadiness: boolean;
  /** The best first. */
  readonly agents: readonly string[];
  /** The first is the whole run. */
  readonly scopes: readonly Scope[];
  /** Warnings that void a comparison. */
  readonly alerts: readonly string[];
  readonly warnings: readonly string[];
  readonly tasks: readonly TaskRow[];
  /** Where an attempt has the place `i`, the element `attempt-i` holds the rest of it. */
  readonly attempts: readonly Cell[];
}

export interface TaskRow {
  readonly id: string;
  readonly repo: string;
  readonly tags?: readonly string[];
  /** Set where every agent fails it on the same test. */
  readonly isSuspect?: true;
}

/** The figures of all tasks, of one repository's, or of one tag's. */
export interface Scope {
  readonly repo?: string;
  readonly tag?: string;
  readonly lead: NonNullable<Summary["lead"]>;
  /** The best first, as in `table`. */
  readonly standings: readonly Standing[];
  readonly table: Table;
  readonly notes: readonly string[];
  readonly gaps: readonly { decision: string; evidence: string; measures: Table; real: boolean }[];
  readonly failures: readonly {
    category: string;
    meaning: string;
    blame: string;
    count: number;
    split: string;
  }[];
  readonly findings: readonly Finding[];
}

export interface Standing {
  readonly name: string;
  readonly rate: number | null;
  readonly low: number;
  readonly high: number;
  readonly cost: number | null;
  readonly barelyRan?: true;
}

export interface Cell {
  /** Places in `tasks` and `agents`. A result with no agent has -1. */
  readonly task: number;
  readonly agent: number;
  readonly trial: number;
  readonly outcome: "passed" | "weak" | "failed" | "excluded";
  readonly category?: string;
  readonly flagged?: true;
}

/** The counts are of the whole patch, however much of it is shown. */
export interface PatchData {
  readonly files: readonly {
    path: string;
    from?: string;
    added: number;
    removed: number;
    hunks: string;
    /** How many lines of its hunks are not shown. */
    cut?: number;
  }[];
  readonly total: string;
  /** What is not listed at all. */
  readonly note?: string;
}

export interface AttemptData extends Omit<Details, "phases" | "patch"> {
  readonly result: Pick<Result, "reason" | "flags" | "tests" | "blame" | "folder" | "review"> & {
    hint?: string;
    checks: readonly string[];
  };
  readonly agentRan: boolean;
  readonly patch?: PatchData;
  readonly footprint?: string;
  readonly facts: readonly (readonly [string, string])[];
  /** What its agent was given, or in a readiness check what was detected and is needed. */
  readonly given: readonly string[];
  readonly phases: readonly (Details["phases"][number] & { readonly took: string })[];
}

/** In the element `fix`, which the page of a fix has in place of the overview. */
export interface FixData extends Omit<FixAccount, "repaired" | "checks" | "forgeChecks"> {
  readonly outcome: Cell["outcome"];
  readonly started: string;
  readonly facts: AttemptData["facts"];
  readonly repaired: Listing<string>;
  readonly checks: Listing<FixAccount["checks"][number]>;
  readonly forgeChecks: FixData["checks"];
}

export interface Listing<T> {
  readonly shown: readonly T[];
  /** How many were left out. */
  readonly more: number;
}

/** In the element `task-i`. An attempt has a prompt of its own only where it differs. */
export interface TaskData {
  readonly prompt?: string;
  readonly promptBy?: string;
  readonly reference?: PatchData;
}
