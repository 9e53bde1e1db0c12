// For the other patchproof packages only. Any release may change it.
// What the claude-code and agent-sdk drivers share: both end up running Claude Code.
export {
  CLAUDE,
  claudeArguments,
  claudeEnvironment,
  claudeOptions,
  claudeSettings,
  claudeVariants,
  readClaudeEffort,
} from "./dialects/claude-code.js";
export { claudeReader } from "./dialects/claude-events.js";
export { IDLE_TIMEOUT_MS } from "./json-lines.js";
export { claudeProvider } from "./providers.js";
