export { parsePullRequest } from "./address.js";
export { connectForge } from "./connect.js";
export type { ForgeOptions } from "./connect.js";
export { issueReader } from "./issues.js";
export type { IssueReader } from "./issues.js";
export type { Feedback, Forge, Issue, Login, PullRequest, PullRequestAddress } from "./types.js";
