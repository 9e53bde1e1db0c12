import type { RuleSet } from "./types.js";

/** The task's own tests decide, and the patch has no say in them. */
export const evaluationRules: RuleSet = {
  // Without hidden tests, a patch to nothing but tests would pass for the base itself if they were put back.
  testChanges: ({ evidence }, onlyTests) =>
    evidence === "no_regression" && onlyTests ? "keep_tests" : "put_back",
  required: (baseline) => baseline,
  lackOfProof: () => undefined,
};
