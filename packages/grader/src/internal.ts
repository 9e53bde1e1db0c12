// For the other patchproof packages only. Any release may change it.
export { visiblePart } from "./repair.js";
