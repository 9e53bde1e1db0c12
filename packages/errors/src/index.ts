export { describeError, isCausedBy, isPatchproofError, PatchproofError } from "./error.js";
export type { ErrorOptions, Position } from "./error.js";
export { toFailureRecord } from "./failure.js";
export type { FailureClass, FailureRecord } from "./failure.js";
