import { commandSchema, programSettings } from "@patchproof/driver/kit";
import { z } from "zod";

/** The settings of a program that we know how to point at a model. */
export const modelSettings = programSettings.extend({
  model: z
    .string()
    .regex(/^[^-\s]/, "must be a model's name")
    .optional(),
  /** The provider's address, for a gateway. */
  baseUrl: z.url({ protocol: /^https?$/, error: "must be an http or https address" }).optional(),
  /** Lets the repository's own hooks and MCP servers run. */
  trustRepository: z.boolean().optional(),
  /** How often the program itself repeats a failed request. Default: its own. */
  requestRetries: z.int().min(0).optional(),
});

export const commandSettings = programSettings.extend({
  command: commandSchema,
  /** With `events`, each line of its stdout may be an event in JSON. */
  output: z.enum(["text", "events"]).optional(),
});

export type ModelSettings = z.infer<typeof modelSettings>;
export type CommandSettings = z.infer<typeof commandSettings>;
