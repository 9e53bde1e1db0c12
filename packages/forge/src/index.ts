export { parsePullRequest } from "./address.js";
export { connectForge } from "./connect.js";
export type { ForgeOptions } from "./connect.js";
export type { Feedback, Forge, Login, PullRequest, PullRequestAddress } from "./types.js";
