// For the other patchproof packages only. Any release may change it.
export { agentEventSchema } from "./events.js";
