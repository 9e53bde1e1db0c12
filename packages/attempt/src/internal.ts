// For the other patchproof packages only. Any release may change it.
export { loadDriver } from "./agents/own-drivers.js";
export { hadItsChance } from "./precheck.js";
export { reclaim, restoreRound } from "./saved/folder.js";
export { readSaved, writeSaved } from "./saved/record.js";
export type { Saved } from "./saved/record.js";
