import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { succeeded } from "@patchproof/command-runner";
import type { Workspace } from "@patchproof/workspace";
import { z } from "zod";
import manifest from "../package.json" with { type: "json" };
import type { Measured } from "./baseline.js";
import type { GraderOptions, GradingTask, InstalledTask } from "./types.js";

const FORMAT_VERSION = 1;
/** Tests can also depend on the date, or on a system library that no key sees. */
const LIFETIME_MS = 7 * 24 * 3_600_000;
const MACHINE = 'uname -a; id -u; echo "$TZ $LANG $LC_ALL"; git --version';

const measuredSchema = z.object({
  buildProblem: z.string().optional(),
  flaky: z.array(z.string()),
  run: z.object({
    tests: z.array(
      z.object({
        id: z.string(),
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
});

interface Entry {
  readonly base: Measured;
  readonly reference?: Measured;
}

/** The machine, its toolchain and the resolved dependencies, as text. Undefined when one of them is not known. */
export async function describeEnvironment(
  workspace: Workspace,
  { stack }: GradingTask,
  resolved: string | undefined,
): Promise<string | undefined> {
  if (stack.versions === undefined || (resolved === undefined && stack.install.length > 0)) return undefined;
  const result = await workspace.exec({ shell: `${stack.versions}; ${MACHINE}` }, { timeoutMs: 60_000 });
  return succeeded(result) ? `${result.stdout.text}\n${resolved ?? ""}` : undefined;
}

/** Where the task's baseline is kept. The name comes from all that a baseline depends on. */
export function cacheFileOf(
  task: InstalledTask,
  { cacheDir, commandTimeoutMs }: GraderOptions,
): string | undefined {
  // With the network, it depends on the whole world.
  if (cacheDir === undefined || task.environment === undefined || task.network) return undefined;
  const { base, solution, stack, remedies, environment, repository } = task;
  const inputs = [
    manifest.version,
    base,
    solution?.commit,
    stack,
    remedies,
    environment,
    repository.unconfined === undefined,
    commandTimeoutMs,
  ];
  return join(
    cacheDir,
    "baselines",
    `${createHash("sha256").update(JSON.stringify(inputs)).digest("hex")}.json`,
  );
}

/** An entry that is damaged, old or of another format is as good as none. */
export async function readCached(file: string): Promise<Entry | undefined> {
  try {
    const entry = entrySchema.parse(JSON.parse(await readFile(file, "utf8")));
    return Date.now() - entry.takenAt < LIFETIME_MS ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** Whole or not at all, so that other processes may read at any time. A cache that cannot be written only costs time. */
export async function writeCached(file: string, entry: Entry): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, JSON.stringify({ formatVersion: FORMAT_VERSION, takenAt: Date.now(), ...entry }));
    await rename(draft, file);
  } catch {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}
