import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeStored } from "@patchproof/storage";
import { z } from "zod";
import type { InstalledTask } from "../types.js";
import type { Measured } from "./types.js";

const FORMAT_VERSION = 2;
/** Tests can also depend on the date, or on a system library that no key sees. */
const LIFETIME_MS = 7 * 24 * 3_600_000;

const measuredSchema = z.object({
  buildProblem: z.string().optional(),
  flaky: z.array(z.string()),
  clue: z.string().optional(),
  output: z.array(z.string()).optional(),
  run: z.object({
    tests: z.array(
      z.object({
        id: z.string(),
        alias: z.string().optional(),
        file: z.string().optional(),
        status: z.enum(["passed", "failed", "skipped"]),
        message: z.string().optional(),
        doctest: z.literal(true).optional(),
        byExitCode: z.literal(true).optional(),
      }),
    ),
    errors: z.array(z.object({ id: z.string(), message: z.string() })),
  }),
});
const entrySchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  takenAt: z.number(),
  base: measuredSchema,
  reference: measuredSchema.optional(),
  bare: measuredSchema.optional(),
});

export interface Runs {
  readonly base: Measured;
  readonly reference?: Measured;
  /** The base without the hidden tests, where there is no reference. */
  readonly bare?: Measured;
}

/** Where the task's baseline is kept. The name comes from all that a baseline depends on. */
export function cacheFileOf(
  task: InstalledTask,
  cacheDir: string | undefined,
  commandTimeoutMs: number,
): string | undefined {
  // With the network, it depends on the whole world.
  if (cacheDir === undefined || task.identity === undefined || task.network) return undefined;
  const { base, solution, stack, remedies, identity, needs, provided, limits } = task;
  const inputs = [
    base,
    solution?.commit,
    stack,
    remedies,
    identity,
    commandTimeoutMs,
    ...(needs ? [needs, provided] : []),
    ...(limits ? [limits] : []),
  ];
  return join(
    cacheDir,
    "baselines",
    `${createHash("sha256").update(JSON.stringify(inputs)).digest("hex")}.json`,
  );
}

/** An entry that is damaged, old or of another format is as good as none. */
export async function readCached(file: string): Promise<Runs | undefined> {
  try {
    const entry = entrySchema.parse(JSON.parse(await readFile(file, "utf8")));
    return Date.now() - entry.takenAt < LIFETIME_MS ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** A cache that cannot be written only costs time. */
export async function writeCached(file: string, entry: Runs): Promise<void> {
  await writeStored(file, { version: FORMAT_VERSION }, { takenAt: Date.now(), ...entry }).catch(
    () => undefined,
  );
}
