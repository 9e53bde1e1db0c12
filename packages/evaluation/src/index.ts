export { describePlan } from "./describe.js";
export type { PlanDescription } from "./describe.js";
export { planEvaluation } from "./plan.js";
export type { EvaluationPlan, EvaluationRequest } from "./plan.js";
export { runEvaluation } from "./run.js";
export type { Evaluation, Progress, RunOptions } from "./types.js";
export { diagnose } from "./diagnose.js";
export type { Check } from "./diagnose.js";
