// For the other patchproof packages only. Any release may change it.
export type { Plan, PlannedTask } from "./plan.js";
export type { Assignment, AttemptPool, OpenPool, PoolContext, ReadyTask } from "./pool.js";
export { checkReadiness, toFailure } from "./readiness.js";
export type { Readiness } from "./readiness.js";
export { resultOf } from "./result.js";
export { TaskRunner } from "./task-runner.js";
export { isFull } from "./space.js";
