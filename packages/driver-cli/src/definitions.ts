import { defineDriver, type DriverDefinition } from "@patchproof/driver";
import { modelSettings, withModelPaths, withProgramPath } from "@patchproof/driver/kit";
import { claudeCodeDriver, claudeSettings } from "./dialects/claude-code.js";
import { codexDriver } from "./dialects/codex.js";
import { commandDriver } from "./dialects/command.js";
import { geminiDriver } from "./dialects/gemini.js";
import { commandSettings } from "./settings.js";

// A limit that cannot be kept is refused, not ignored.
const tokensOnly = modelSettings
  .refine(({ maxCost, prices }) => maxCost === undefined || prices !== undefined, {
    path: ["maxCost"],
    error:
      "cannot be kept, since this program reports no cost\nAdd `prices: { input, cached, output }`, in dollars for a million tokens.",
  })
  .refine(({ requestRetries, home }) => requestRetries === undefined || home !== "inherit", {
    path: ["requestRetries"],
    error: "does not go with `home: inherit`\nSet it in the program's own settings.",
  });
const geminiSettings = tokensOnly
  .refine(({ effort }) => effort === undefined, {
    path: ["effort"],
    error: "is no setting of Gemini CLI\nChoose another `model`, or give its own settings under `files`.",
  })
  .refine(({ mcpServers, home }) => mcpServers === undefined || home !== "inherit", {
    path: ["mcpServers"],
    error: "does not go with `home: inherit`\nSet them in the program's own settings.",
  });
const anyCommand = commandSettings.refine(
  ({ maxCost, output }) => maxCost === undefined || output === "events",
  {
    path: ["maxCost"],
    error:
      "cannot be kept, since plain output tells nothing of cost\nHave the program print `usage` events, and set `output: events`.",
  },
);

export const cliDrivers: readonly DriverDefinition[] = [
  defineDriver("command", anyCommand, (settings, dirOf) => commandDriver(withProgramPath(settings, dirOf))),
  defineDriver("claude-code", claudeSettings, (settings, dirOf) =>
    claudeCodeDriver(withModelPaths(settings, dirOf)),
  ),
  defineDriver("codex", tokensOnly, (settings, dirOf) => codexDriver(withModelPaths(settings, dirOf))),
  defineDriver("gemini", geminiSettings, (settings, dirOf) => geminiDriver(withModelPaths(settings, dirOf))),
];
