import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { succeeded } from "@patchproof/command-runner";
import { writeStored } from "@patchproof/storage";
import type { Repository } from "@patchproof/workspace";
import { z } from "zod";
import manifest from "../package.json" with { type: "json" };
import type { Measured } from "./baseline.js";
import { DEFAULT_TIMEOUT_MS } from "./steps.js";
import type { FullTask, GraderOptions, InstalledTask } from "./types.js";

const FORMAT_VERSION = 1;
/** Tests can also depend on the date, or on a system library that no key sees. */
const LIFETIME_MS = 7 * 24 * 3_600_000;
const MACHINE = 'echo ---; uname -a; id -u; echo "$TZ $LANG $LC_ALL"; git --version';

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

/** Version managers choose a toolchain by these. */
const PINS = [
  ".nvmrc",
  ".node-version",
  ".python-version",
  ".tool-versions",
  "mise.toml",
  "rust-toolchain",
  "rust-toolchain.toml",
];
const machines = new WeakMap<Repository, Map<string, Promise<string | undefined>>>();

/** The machine, its sandbox and the toolchain that the task gets, as text. Undefined where the toolchain is not known. */
export async function describeMachine({
  repository,
  base,
  stack: { versions },
}: FullTask): Promise<string | undefined> {
  if (versions === undefined) return undefined;
  const pins: Record<string, string> = {};
  for (const path of (await repository.listFiles(base)).filter((file) => PINS.includes(file)))
    pins[path] = (await repository.readFile(base, path))?.toString() ?? "";
  const ask = async (): Promise<string | undefined> => {
    const workspace = await repository.createWorkspace(pins);
    const result = await workspace
      .exec({ shell: `${versions}; ${MACHINE}` }, { timeoutMs: 60_000 })
      .finally(() => workspace.dispose());
    return succeeded(result)
      ? JSON.stringify([manifest.version, result.stdout.text, pins, workspace.confined])
      : undefined;
  };
  const key = JSON.stringify([versions, pins]);
  const known = machines.get(repository) ?? new Map<string, Promise<string | undefined>>();
  const answer = known.get(key) ?? ask();
  machines.set(repository, known.set(key, answer));
  return answer;
}

/** The versions of the stack's programs, on one line, from what `describeMachine` gave. */
export function toolchainIn(machine: string | undefined): string | undefined {
  const [, printed] = machine === undefined ? [] : (JSON.parse(machine) as string[]);
  return printed
    ?.replace(/^---$[^]*/m, "")
    .trim()
    .replaceAll("\n", ", ");
}

/** Where the task's baseline is kept. The name comes from all that a baseline depends on. */
export function cacheFileOf(
  task: InstalledTask,
  { cacheDir, commandTimeoutMs = DEFAULT_TIMEOUT_MS }: GraderOptions,
): string | undefined {
  // With the network, it depends on the whole world.
  if (cacheDir === undefined || task.environment === undefined || task.network) return undefined;
  const { base, solution, stack, remedies, environment } = task;
  const inputs = [base, solution?.commit, stack, remedies, environment, commandTimeoutMs];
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

/** A cache that cannot be written only costs time. */
export async function writeCached(file: string, entry: Entry): Promise<void> {
  await writeStored(file, { version: FORMAT_VERSION }, { takenAt: Date.now(), ...entry }).catch(
    () => undefined,
  );
}
