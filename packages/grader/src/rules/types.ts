import type { TestRun } from "@patchproof/test-results";
import type { Failure } from "@patchproof/verdict";
import type { Baseline } from "../baseline/types.js";
import type { TestChanges } from "../lay-out.js";

/** What differs between judging an evaluation's patch and a repair. It starts no process. */
export interface RuleSet {
  /** `onlyTests` is whether the patch changes nothing but tests. */
  testChanges(baseline: Baseline, onlyTests: boolean): TestChanges;
  /** The baseline with all the tests that this run has to pass. */
  required(baseline: Baseline, run: TestRun): Baseline;
  /** Why a patch that passes all of those is still not proven. */
  lackOfProof(baseline: Baseline, run: TestRun, builds: boolean): Failure | undefined;
}
