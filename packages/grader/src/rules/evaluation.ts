import type { TestRun } from "@patchproof/test-results";
import { fail, type Failure } from "@patchproof/verdict";
import type { Baseline } from "../baseline/types.js";
import type { RuleSet } from "./types.js";

/** The task's own tests decide, and the patch has no say in them. */
export const evaluationRules: RuleSet = {
  // Without hidden tests, a patch to nothing but tests would pass for the base itself if they were put back.
  testChanges: ({ evidence }, onlyTests) =>
    evidence === "no_regression" && onlyTests ? "keep_tests" : "put_back",
  required: (baseline, run) =>
    baseline.unseen ? { ...baseline, notRunToPass: revealedIn(run, baseline.unseen.known) } : baseline,
  lackOfProof,
};

/** A doctest comes with the patch's own source. */
function revealedIn({ tests }: TestRun, known: readonly string[]): string[] {
  const old = new Set(known);
  return tests
    .filter(({ id, status, doctest }) => !old.has(id) && status !== "skipped" && !doctest)
    .map(({ id }) => id);
}

/** An error that is gone proves nothing unless the tests that it hid now run. */
function lackOfProof({ unseen, failToPass }: Baseline, run: TestRun): Failure | undefined {
  return unseen && failToPass.length === 0 && revealedIn(run, unseen.known).length === 0
    ? fail("test_failed", "agent", "None of the task's `tests` was seen to pass.")
    : undefined;
}
