export { detectStack, isSourceFile } from "./detect.js";
export { kindOfFile } from "./file-kind.js";
export { lockfileCommand } from "./lockfile.js";
export { testPathFilter, withTestFiles } from "./test-paths.js";
export type { CommandOverrides, Files, Stack } from "./types.js";
