import { defineDriver, type DriverDefinition } from "@patchproof/driver";
import { withProgramPath } from "@patchproof/driver/program";
import { claudeCodeDriver } from "./dialects/claude-code.js";
import { codexDriver } from "./dialects/codex.js";
import { commandDriver } from "./dialects/command.js";
import { geminiDriver } from "./dialects/gemini.js";
import { commandSettings, modelSettings } from "./settings.js";

const tokensOnly = modelSettings.refine(
  ({ maxCost, prices }) => maxCost === undefined || prices !== undefined,
  {
    path: ["maxCost"],
    error:
      "cannot be kept, since this program reports no cost\nAdd `prices: { input, cached, output }`, in dollars for a million tokens.",
  },
);

export const cliDrivers: readonly DriverDefinition[] = [
  defineDriver("command", commandSettings, (settings, dirOf) =>
    commandDriver(withProgramPath(settings, dirOf)),
  ),
  defineDriver("claude-code", modelSettings, (settings, dirOf) =>
    claudeCodeDriver(withProgramPath(settings, dirOf)),
  ),
  defineDriver("codex", tokensOnly, (settings, dirOf) => codexDriver(withProgramPath(settings, dirOf))),
  defineDriver("gemini", tokensOnly, (settings, dirOf) => geminiDriver(withProgramPath(settings, dirOf))),
];
