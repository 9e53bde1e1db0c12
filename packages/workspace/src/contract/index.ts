export { workspaceContract } from "./cases.js";
export type { ExecutorCase, ExecutorHarness } from "./fixture.js";
