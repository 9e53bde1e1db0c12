export { formatCommand, quoteWord } from "./command.js";
export { explainResult, succeeded } from "./outcome.js";
export { redact } from "./redact.js";
export { runCommand } from "./run.js";
export type { Command, CommandResult, Outcome, Output, RunOptions } from "./types.js";
