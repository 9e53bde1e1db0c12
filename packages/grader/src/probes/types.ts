import type { ProbePlan, ProbeRun, Records, Twin } from "@patchproof/probes";
import type { TestRun } from "@patchproof/test-results";

/**
 * How probes are run, from the quickest to the surest: only their own files; all tests, after a new build; and that
 * without the copies, of which one may not compile.
 */
export const WAYS = ["narrow", "whole", "stand_ins"] as const;
export type Way = (typeof WAYS)[number];

export interface Probes {
  readonly plan: ProbePlan;
  /** Those that a patch has to fail. */
  readonly twins: readonly Twin[];
  /** Absent when they were not tried before there was a patch. */
  readonly tried?: {
    readonly way: Way;
    readonly durationMs: number;
    readonly base: Records;
    readonly reference?: Records;
  };
}

/** How a task's passing patches are questioned. */
export type Probing =
  | ({ readonly kind: "ready" } & Probes)
  /** No test could be seen to fail, so only a patch will show which tests it turns green. */
  | { readonly kind: "deferred"; readonly before: string | undefined }
  | { readonly kind: "impossible"; readonly reason: string };

export interface ProbeResult extends ProbeRun, TestRun {
  readonly tests: TestRun["tests"];
  readonly way: Way;
  readonly durationMs: number;
  readonly timedOut: boolean;
}
