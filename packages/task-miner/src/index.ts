export { mine } from "./mine.js";
export type * from "./types.js";
