export { describeError, isPatchproofError, PatchproofError } from "./error.js";
export type { ErrorOptions, Position } from "./error.js";
export { toFailureRecord } from "./failure.js";
export type { FailureClass, FailureRecord } from "./failure.js";
export { readStored } from "./stored.js";
