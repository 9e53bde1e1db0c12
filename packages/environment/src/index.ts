export { reinstall, verifyLockfile } from "./install.js";
export { runCommands, runTaskTests } from "./phases.js";
export type { Problem } from "./phases.js";
export { prepareEnvironment } from "./prepare.js";
export type { PhaseOptions, TaskEnvironment } from "./types.js";
