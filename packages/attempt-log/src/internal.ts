// For the other patchproof packages only. Any release may change it.
export { endLastLine, readJsonLines } from "./reader.js";
export { agentEventSchema } from "./events.js";
