export { mine } from "./mine.js";
export type { Funnel, MineRequest, Mined, Rejection } from "./types.js";
