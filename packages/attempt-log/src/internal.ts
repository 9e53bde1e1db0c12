// For the other patchproof packages only. Any release may change it.
export { LOG_VERSION } from "./events.js";
export { readJsonLines } from "./reader.js";
