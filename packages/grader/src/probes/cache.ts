import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { ProbePlan } from "@patchproof/probes";
import { writeStored } from "@patchproof/storage";
import { z } from "zod";
import { WAYS } from "./types.js";

const records = z.record(z.string(), z.string());
const trialSchema = z.object({
  way: z.enum(WAYS),
  durationMs: z.number(),
  base: records,
  reference: records.optional(),
  /** The keys of the twins that a patch has to fail. */
  twins: z.array(z.string()),
  /** The keys of the far neighbours that no patch is tried on. */
  leftOut: z.array(z.string()).optional(),
});
const entrySchema = trialSchema.extend({ formatVersion: z.literal(1), plan: z.string() });

export type Trial = z.infer<typeof trialSchema>;

/** What the probes showed at the base and with the reference is kept beside the baseline, and is only as good as that. */
export async function rememberTrial(
  baseline: { readonly file: string | undefined; readonly wasCached: boolean },
  plan: ProbePlan,
  attempt: () => Promise<Trial | undefined>,
): Promise<Trial | undefined> {
  if (baseline.file === undefined) return attempt();
  const file = baseline.file.replace(/\.json$/, "-probes.json");
  const digest = createHash("sha256").update(JSON.stringify(plan)).digest("hex");
  const read = async (): Promise<z.infer<typeof entrySchema>> =>
    entrySchema.parse(JSON.parse(await readFile(file, "utf8")));
  const cached = baseline.wasCached ? await read().catch(() => undefined) : undefined;
  if (cached?.plan === digest) return cached;
  const trial = await attempt();
  // A cache that cannot be written only costs time.
  if (trial) await writeStored(file, { version: 1 }, { ...trial, plan: digest }).catch(() => undefined);
  return trial;
}
