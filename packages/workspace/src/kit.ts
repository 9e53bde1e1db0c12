// What executors are built from.
export { defineExecutor } from "./executor.js";
export type { ExecutorParts } from "./executor.js";
export { collectGarbage } from "./gc.js";
export { localHost } from "./local-host.js";
export { openRepository } from "./repository.js";
export type { CloneOptions } from "./repository.js";
