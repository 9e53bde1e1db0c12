export { findMissingTools } from "./assumptions.js";
export { detectStack, manifestRulesOf } from "./detect.js";
export { isRunnerConfig, testPathFilter } from "./test-paths.js";
export type { CommandOverrides, Files, ManifestRules, Remedy, Stack } from "./types.js";
