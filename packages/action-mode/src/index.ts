export { mayDeliver, mayStartAgent, MODES, resolveMode, safestMode } from "./mode.js";
export type { Mode, ModeSettings, ResolvedMode } from "./mode.js";
export { AUTONOMY_LEVELS, resolveAutonomy } from "./autonomy.js";
export type { Autonomy } from "./autonomy.js";
export { StopController } from "./stop-controller.js";
