export type { Result, RunInfo, Verdict } from "./records.js";
export { buildReport } from "./report.js";
export type { Report, Summary, Tally } from "./report.js";
export { createRun, holdsRun, keyOf, readRun, reopenRun, taskFolder, withoutFlagged } from "./run-folder.js";
export type { Run, RunWriter } from "./run-folder.js";
export { BLAMES, CATEGORIES, fail } from "./taxonomy.js";
export type { Blame, Category, Failure } from "./taxonomy.js";
export { formatText, plainText } from "./text.js";
export { agentRunSchema } from "./records.js";
