import { z } from "zod";

const texts = z.record(z.string(), z.string());
const plainName = z.string().regex(/^[a-z\d][\w-]*$/i, "must be made of letters, digits, - and _");

const localServer = z.strictObject({
  command: z.string().min(1),
  args: z.array(z.string()).optional(),
  env: texts.optional(),
  passEnv: z.array(z.string()).optional(),
});
const remoteServer = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: "must be an http or https address" }),
  headers: texts.optional(),
});

/** A skill with its files, as it is sent to a worker. */
const readSkill = z.strictObject({
  name: plainName,
  files: z.array(z.strictObject({ path: z.string(), base64: z.string(), executable: z.boolean() })),
});

/** What an experiment varies besides the model and the files. */
export const variantSettings = z.strictObject({
  /** How hard the model thinks, in the program's own words. */
  effort: plainName.optional(),
  /** Folders that each hold a SKILL.md. */
  skills: z.array(z.union([z.string().min(1), readSkill])).optional(),
  mcpServers: z.record(plainName, z.union([localServer, remoteServer])).optional(),
});

export type VariantSettings = z.infer<typeof variantSettings>;
export type Skill = z.infer<typeof readSkill>;
export type LocalServer = z.infer<typeof localServer>;
export type RemoteServer = z.infer<typeof remoteServer>;
