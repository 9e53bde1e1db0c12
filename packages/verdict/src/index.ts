export { BLAMES, CATEGORIES } from "./taxonomy.js";
export type { Blame, Category } from "./taxonomy.js";
export { fail, isFailure, pass, verdictSchema } from "./verdict.js";
export type { Failure, Verdict } from "./verdict.js";
