export { queuePool } from "./pool.js";
export { runWorker } from "./worker.js";
export type { WorkerOptions } from "./worker-options.js";
