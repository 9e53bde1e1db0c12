export { runAttempt } from "./attempt.js";
export { composeInstructions } from "./instructions.js";
export type { Brief, Instructions } from "./instructions.js";
export { pathMatcher } from "./policy.js";
export type { Agent, Attempt, AttemptOutcome, AttemptTask } from "./types.js";
