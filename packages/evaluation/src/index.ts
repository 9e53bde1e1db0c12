export { describePlan } from "./describe.js";
export type { PlanDescription } from "./describe.js";
export { planEvaluation } from "./plan.js";
export type { EvaluationRequest } from "./plan.js";
export { runEvaluation } from "./run.js";
export type * from "./types.js";
export { exportRun } from "./export.js";
export type { Exported } from "./export.js";
export { fromPredictions, fromRun } from "./existing-patches.js";
