export { detectStack, isSourceFile } from "./detect.js";
export { testPathFilter, withTestFiles } from "./test-paths.js";
export type { CommandOverrides, Files, Stack } from "./types.js";
