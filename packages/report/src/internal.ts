// For the other patchproof packages only. Any release may change it.
export { comparisonSchema } from "./compare.js";
export { logsIn, readDetails, readPatchOf, readReference } from "./details.js";
export type { Details } from "./details.js";
export { findAttempts, formatAttempt, formatAttempts } from "./formats/attempt-text.js";
export { duration, money } from "./formats/figures.js";
export { factsOfAttempt, findingsIn, measureTable } from "./formats/findings.js";
export type { Finding } from "./formats/findings.js";
export { networkNotes } from "./formats/network.js";
export { evidenceFor, meaningOf, rateNotes, rateTable, spendingTable } from "./formats/words.js";
export type { Table } from "./formats/words.js";
export { agentRunSchema, isWeak, resultSchema } from "./records.js";
export { reportSchema } from "./report.js";
export { amendResult, dropResult, holdsRun, reopenRun } from "./run-folder.js";
export { barelyRan, ranked } from "./tally.js";
export { trendSchema } from "./trend.js";
