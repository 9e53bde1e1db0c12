export { filesOfStep, recogniseRunner, runnerOfModule } from "./registry.js";
export { runTests } from "./run.js";
export type { RunTestsOptions } from "./run.js";
export { stepCommand } from "./step.js";
export type { RunError, Step, TestResult, TestRun, TestStep } from "./types.js";
