export { findMissingTools } from "./assumptions.js";
export { detectStack, isInstallInput, isSourceFile, mixedFileAt } from "./detect.js";
export { isRunnerConfig, testPathFilter } from "./test-paths.js";
export type { CommandOverrides, Files, MixedFile, Remedy, Stack } from "./types.js";
export { publishedNames } from "./names.js";
