export { ProjectRegistry } from "./registry.js";
export type { Project } from "./registry.js";
export { worktree } from "./worktree.js";
export type { WorktreeOptions } from "./worktree.js";
