import { defineDriver, type DriverDefinition } from "@patchproof/driver";
import { withModelPaths } from "@patchproof/driver/kit";
import { copilotDriver, copilotSettings } from "./copilot.js";
import { openCodeDriver, openCodeSettings } from "./opencode.js";
import { qwenDriver, qwenSettings } from "./qwen.js";

/** The programs that are built in and speak ACP. */
export const acpDrivers: readonly DriverDefinition[] = [
  defineDriver("opencode", openCodeSettings, (settings, dirOf) =>
    openCodeDriver(withModelPaths(settings, dirOf)),
  ),
  defineDriver("copilot", copilotSettings, (settings, dirOf) =>
    copilotDriver(withModelPaths(settings, dirOf)),
  ),
  defineDriver("qwen-code", qwenSettings, (settings, dirOf) => qwenDriver(withModelPaths(settings, dirOf))),
];
