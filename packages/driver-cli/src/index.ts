export { claudeCodeDriver } from "./dialects/claude-code.js";
export { codexDriver } from "./dialects/codex.js";
export { commandDriver } from "./dialects/command.js";
export { geminiDriver } from "./dialects/gemini.js";
export { cliDrivers } from "./definitions.js";
export type { CommandSettings, ModelSettings } from "./settings.js";
