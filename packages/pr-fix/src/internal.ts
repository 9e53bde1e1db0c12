// For the other patchproof packages only. Any release may change it.
export { chooseExecutor } from "./choose.js";
