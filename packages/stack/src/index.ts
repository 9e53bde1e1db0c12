export { detectStack } from "./detect.js";
export type { CommandOverrides, Files, Stack } from "./types.js";
