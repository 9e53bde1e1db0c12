// For the other patchproof packages only. Any release may change it.
export { literally } from "./solution.js";
export { prepareRepair, visiblePart } from "./repair.js";
export type { Repair } from "./repair.js";
export { cannotRun } from "./baseline.js";
