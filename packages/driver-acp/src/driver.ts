import { defineDriver, type Driver, type DriverDefinition } from "@patchproof/driver";
import {
  commandSchema,
  modelSettings,
  programDriver,
  programSettings,
  withModelPaths,
} from "@patchproof/driver/kit";
import type { z } from "zod";
import { runOverAcp } from "./run.js";

const { effort, mcpServers } = modelSettings.shape;
const settingsSchema = programSettings.extend({ command: commandSchema, effort, mcpServers });

export type AcpSettings = z.infer<typeof settingsSchema>;

/** Any program that speaks the Agent Client Protocol on stdin and stdout. Whatever it asks leave to do is allowed. */
export function acpDriver(settings: AcpSettings): Driver {
  return programDriver(
    {
      name: "acp",
      installHint: "Check the agent's command, and that its program is installed.",
      reportsWork: true,
      version: "none",
      variants: settings,
      run: (session) => runOverAcp(session, { effort: settings.effort }),
    },
    settings,
  );
}

export const acpDefinition: DriverDefinition = defineDriver("acp", settingsSchema, (settings, dirOf) =>
  acpDriver(withModelPaths(settings, dirOf)),
);
