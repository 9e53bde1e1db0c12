import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { splitCommand } from "@patchproof/command-runner";
import { networkSchema } from "@patchproof/network-proxy";
import { z } from "zod";
import type { DirOf } from "../types.js";
import { type VariantSettings, variantSettings } from "../variants/settings.js";

const path = z.string().min(1);
const price = z.number().nonnegative();

/** A list of arguments, or a string that is split without a shell. */
export const commandSchema = z.union([
  z.array(z.string()).min(1),
  z.string().refine((text) => splitCommand(text)?.[0], "must be a command whose quotes are all closed"),
]);

/** The settings of every driver that runs a program. */
export const programSettings = z.strictObject({
  /** Takes the place of the program's usual name. */
  command: commandSchema.optional(),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  passEnv: z.array(z.string()).optional(),
  home: z.enum(["isolated", "inherit"]).optional(),
  /** What it sees in a sandbox besides the system, its program and its workspace. A plain path is read-only. */
  mounts: z.array(z.union([path, z.strictObject({ path, writable: z.boolean().optional() })])).optional(),
  /** False leaves it, in a sandbox, only a loopback of its own. A list adds hosts to those of its provider. */
  network: networkSchema.optional(),
  /** US dollars for a million tokens. */
  prices: z.strictObject({ input: price, cached: price.optional(), output: price }).optional(),
  /** US dollars for one attempt. */
  maxCost: z.number().positive().optional(),
});

export type ProgramSettings = z.infer<typeof programSettings>;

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
  ...variantSettings.shape,
});

export function toArguments(command: string | readonly string[]): readonly string[] {
  return typeof command === "string" ? (splitCommand(command) ?? [command]) : command;
}

const INTERPRETER = /(^|\/)(node|tsx|bun|(ba|da|z)?sh|python[\d.]*|ruby|perl)$/;

/**
 * Relative paths start at the file that names them. A program, or the script that follows an interpreter, that
 * is not there is looked for in the workspace.
 */
export function withProgramPath<Settings extends ProgramSettings>(
  settings: Settings,
  dirOf: DirOf,
): Settings {
  const command = placeProgram(toArguments(settings.command ?? []), dirOf("command"));
  const place = (path: string): string => (/^~(\/|$)/.test(path) ? path : resolve(dirOf("mounts"), path));
  const mounts = settings.mounts?.map((mount) =>
    typeof mount === "string" ? place(mount) : { ...mount, path: place(mount.path) },
  );
  return { ...settings, mounts, ...(command.length > 0 && { command }) };
}

/** As `withProgramPath`, and for skills and MCP servers too. */
export function withModelPaths<Settings extends ProgramSettings & VariantSettings>(
  settings: Settings,
  dirOf: DirOf,
): Settings {
  const servers = Object.entries(settings.mcpServers ?? {}).map(([name, server]) => {
    if ("url" in server) return [name, server];
    // With `args` the command is one word, as in the programs' own files.
    const words = server.args ? [server.command, ...server.args] : toArguments(server.command);
    const [command, ...args] = placeProgram(words, dirOf("mcpServers"));
    return [name, { ...server, command, args }];
  });
  return {
    ...withProgramPath(settings, dirOf),
    skills: settings.skills?.map((skill) =>
      typeof skill === "string" ? from(dirOf("skills"), skill) : skill,
    ),
    mcpServers: Object.fromEntries(servers) as VariantSettings["mcpServers"],
  };
}

const from = (dir: string, path: string): string => resolve(dir, path.replace(/^~(?=\/)/, homedir));

function placeProgram(words: readonly string[], dir: string): string[] {
  return words.map((word, i) => {
    const beside = from(dir, word);
    const isPath = i === 0 ? word.includes("/") : i === 1 && INTERPRETER.test(words[0] ?? "");
    return isPath && existsSync(beside) && statSync(beside).isFile() ? beside : word;
  });
}
