export type { Baseline } from "./baseline.js";
export { gradePatch } from "./grade.js";
export type { Grade } from "./grade.js";
export { prepareTask } from "./prepare.js";
export { splitSolution } from "./solution.js";
export type { Solution } from "./solution.js";
export type { GraderOptions, GradingTask, PreparedTask } from "./types.js";
