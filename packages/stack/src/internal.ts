// For the other patchproof packages only. Any release may change it.
export { findMissingTools } from "./assumptions.js";
export { isInstallInput, mixedFileAt } from "./detect.js";
export { isRunnerConfig } from "./test-paths.js";
export type { FullStack, MixedFile, Remedy } from "./types.js";
export { publishedNames } from "./names.js";
