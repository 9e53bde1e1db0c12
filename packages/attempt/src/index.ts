export { runAttempt } from "./attempt.js";
export { composeInstructions } from "./instructions.js";
export type { Brief, Instructions } from "./instructions.js";
export type { Agent, Attempt, AttemptOutcome, AttemptTask } from "./types.js";
export { loadOwnDrivers } from "./own-drivers.js";
