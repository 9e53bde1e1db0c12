export { compareRuns } from "./compare.js";
export type { CompareOptions, Comparison, NamedRun } from "./compare.js";
export { warnOfFewTasks } from "./decision.js";
export type { FixRecord } from "./fix-record.js";
export { formatComparisonText } from "./formats/comparison-text.js";
export { formatFixLines } from "./formats/fix-text.js";
export { explainFix } from "./formats/fix-words.js";
export type { FixAccount } from "./formats/fix-words.js";
export { formatJUnit } from "./formats/junit.js";
export { formatComparisonMarkdown, formatMarkdown } from "./formats/markdown.js";
export type { TextOptions } from "./formats/terminal.js";
export { formatText } from "./formats/text.js";
export { formatTrendMarkdown, formatTrendText } from "./formats/trend.js";
export { filesOfPatch } from "./patch-files.js";
export type { PatchedFile } from "./patch-files.js";
export type { Result, RunInfo } from "./records.js";
export { belowPassRate, buildReport } from "./report.js";
export type { Report, Summary } from "./report.js";
export {
  attemptKey,
  createRun,
  readRun,
  readRunInfo,
  taskFolder,
  withoutFlagged,
  withTasks,
} from "./run-folder.js";
export type { Run, RunWriter } from "./run-folder.js";
export { outlineRun } from "./run-outline.js";
export type { RunOutline } from "./run-outline.js";
export type { Tally } from "./tally.js";
export { buildTrend } from "./trend.js";
export type { Trend } from "./trend.js";
export { BLAMES, CATEGORIES, fail } from "@patchproof/verdict";
export type { Blame, Category, Failure, Verdict } from "@patchproof/verdict";
export { formatNeeds } from "./formats/needs.js";
export { describeChecks, describeProbes } from "./formats/words.js";
