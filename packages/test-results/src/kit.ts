// What stacks are built from.
export { filesOfStep, recogniseRunner, runnerOfModule } from "./registry.js";
export { stepCommand } from "./step.js";
