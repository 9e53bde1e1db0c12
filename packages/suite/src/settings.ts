import { PatchproofError } from "@patchproof/errors";
import { networkSchema } from "@patchproof/network-proxy";
import { z } from "zod";
import { explainIssue, firstIssue } from "./issues.js";
import {
  autonomy,
  count,
  dollars,
  duration,
  mode,
  name,
  nonBlank,
  share,
  size,
  texts,
  variables,
} from "./values.js";

const devbox = z
  .strictObject({
    hosts: texts,
    provision: nonBlank,
    release: nonBlank,
    cwd: nonBlank,
    sshConfig: nonBlank,
    dir: nonBlank,
    windowsShell: nonBlank,
    keepCache: z.boolean(),
    forwardToken: z.boolean(),
  })
  .partial();

/** The keys that flags, suites and `patchproof.yaml` share. */
export const settingsSchema = z
  .object({
    agent: texts.transform((lists) => lists.flatMap((list) => list.split(",").map((agent) => agent.trim()))),
    maxTurns: count,
    agentTimeout: duration,
    agentNetwork: networkSchema,
    commandTimeout: duration,
    trials: count,
    concurrency: count,
    buildConcurrency: count,
    lease: duration,
    skipFlagged: z.boolean(),
    cacheLimit: size,
    executor: name,
    sandbox: z.enum(["auto", "on", "off"]),
    probes: z.enum(["on", "off"]),
    quick: z.boolean(),
    installEnv: variables,
    installFiles: texts,
    out: nonBlank,
    requireMajority: z.boolean(),
    minPassRate: share,
    mode,
    autonomy,
    maxRounds: count,
    maxCost: dollars,
    devbox: z.union([texts.transform((hosts): z.infer<typeof devbox> => ({ hosts })), devbox]),
    repositories: z.record(z.string(), z.strictObject({ mode, autonomy }).partial()),
  })
  .partial();

/** Times are in milliseconds. */
export type Settings = z.infer<typeof settingsSchema>;

const flagsSchema = settingsSchema.extend(
  z.object({ maxDrop: share, interval: duration, maxFixes: count, dailyCost: dollars }).partial().shape,
);

/** Picks the settings out of parsed command-line options, and the few flags with values that no file holds. */
export function parseFlags(
  options: Readonly<Record<string, unknown>>,
): Settings & { maxDrop?: number; interval?: number; maxFixes?: number; dailyCost?: number } {
  const settings = parseOptions(flagsSchema, options);
  // Naming a devbox on the command line is choosing it.
  return settings.devbox ? { executor: "devbox", ...settings } : settings;
}

/** Names the flag when one is wrong. */
export function parseOptions<T>(schema: z.ZodType<T>, options: Readonly<Record<string, unknown>>): T {
  const result = schema.safeParse(options, { error: (issue) => explainIssue(issue, []) });
  if (result.success) return result.data;
  const {
    path,
    message,
    hint = "Add --help to see what each flag takes.",
  } = firstIssue(result.error.issues, []);
  const flag = `--${String(path[0]).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  throw new PatchproofError("FLAG_INVALID", message.replace(/^\S+/, flag), {
    hint,
    badInput: true,
  });
}
