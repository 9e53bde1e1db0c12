export { mayDeliver, mayStartAgent, MODES, resolveMode, safestMode } from "./mode.js";
export type { Mode, ModeSettings, ResolvedMode } from "./mode.js";
