export { clearQueue } from "./clear.js";
export type { ClearedQueue } from "./clear.js";
export { queuePool } from "./pool.js";
export { runWorker } from "./worker.js";
export type { WorkerOptions } from "./worker-options.js";
