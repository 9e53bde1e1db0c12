export { causeOf } from "./cause.js";
export { formatCommand, quoteWord, splitCommand, toArgv } from "./command.js";
export { allowedEnvironment } from "./environment.js";
export { explainResult, succeeded } from "./outcome.js";
export { findSecrets, isCredential, redact, withoutCredential } from "./redact.js";
export { runCommand } from "./run.js";
export type { Command, CommandResult, Outcome, Output, RunOptions } from "./types.js";
