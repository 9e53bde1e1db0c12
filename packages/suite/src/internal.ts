// For the other patchproof packages only. Any release may change it.
export { taskSchema } from "./tasks.js";
export { configSchema, definitionsIn, suiteSchema } from "./suite.js";
export { matchesRepo, placePath } from "./address.js";
export type { AgentDefinition } from "./agents.js";
export { POLICY_FILE } from "./policy.js";
export { parseFlags, parseOptions } from "./settings.js";
export { count } from "./values.js";
export { appendTasks } from "./append.js";
export type { WrittenTask } from "./append.js";
