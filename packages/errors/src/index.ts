export { describeError, isPatchproofError, PatchproofError } from "./error.js";
export type { ErrorOptions, Position } from "./error.js";
export type { FailureClass, FailureRecord } from "./failure.js";
