// For the other patchproof packages only. Any release may change it.
export { filesOfStep, recogniseRunner, runnerOfModule } from "./registry.js";
export { stepCommand } from "./step.js";
