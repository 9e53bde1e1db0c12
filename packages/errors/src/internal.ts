// For the other patchproof packages only. Any release may change it.
export { toFailureRecord } from "./failure.js";
export { readStored, writeStored, writeWhole } from "./stored.js";
