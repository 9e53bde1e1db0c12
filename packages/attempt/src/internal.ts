// For the other patchproof packages only. Any release may change it.
export { pathMatcher } from "./policy.js";
export { listAgents, resolveAgents } from "./agents.js";
export { loadDriver } from "./own-drivers.js";
export type { AgentSources, PlannedAgent } from "./agents.js";
export { checkAgent } from "./available.js";
export { filesAt, readPolicy, stackOf } from "./commit.js";
export { Pace } from "./pace.js";
export { reclaim, restoreRound } from "./folder.js";
export { readSaved, writeSaved } from "./saved.js";
export type { Saved } from "./saved.js";
export { hadItsChance } from "./screen.js";
export { runManagedAttempt } from "./attempt.js";
export type { ManagedAttempt } from "./types.js";
