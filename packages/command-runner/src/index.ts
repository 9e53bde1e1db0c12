export { formatCommand, quoteWord, splitCommand, toArgv } from "./command.js";
export { allowedEnvironment } from "./environment.js";
export { describeOutcome, explainResult, succeeded } from "./outcome.js";
export { findSecrets, redact } from "./redact.js";
export { runCommand } from "./run.js";
export type { Command, CommandResult, Outcome, Output, RunOptions } from "./types.js";
