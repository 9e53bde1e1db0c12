import { commandSchema, type modelSettings, programSettings } from "@patchproof/driver/kit";
import { z } from "zod";

export const commandSettings = programSettings.extend({
  command: commandSchema,
  /** With `events`, each line of its stdout may be an event in JSON. */
  output: z.enum(["text", "events"]).optional(),
});

export type ModelSettings = z.infer<typeof modelSettings>;
export type CommandSettings = z.infer<typeof commandSettings>;
