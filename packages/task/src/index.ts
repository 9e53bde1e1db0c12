export { filesAt } from "./files.js";
export { pathMatcher } from "./path-matcher.js";
export { imageOfPrebuilt } from "./prebuilt.js";
export { readNewestPolicy, readPolicy } from "./policy.js";
export { noTestCommand, resolveTask } from "./resolve.js";
export { referenceOf, splitSolution } from "./solution.js";
export type { Solution } from "./solution.js";
export { findTestData } from "./test-data.js";
export type { GradingTask, TaskPlan, TaskRequest } from "./types.js";
