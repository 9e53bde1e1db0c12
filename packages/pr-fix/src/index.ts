export { approve } from "./approve.js";
export { listHeld } from "./held.js";
export type { Held } from "./held.js";
export { runFix } from "./fix.js";
export { describeFix, planFix } from "./plan.js";
export type { FixPlan, FixRequest } from "./plan.js";
export type { Delivery, FixOptions, FixOutcome, Subject } from "./types.js";
