import { join } from "node:path";
import { agentRunSchema } from "@patchproof/report/internal";
import { readStored, writeStored } from "@patchproof/storage";
import { isFailure } from "@patchproof/verdict";
import { z } from "zod";
import type { Agent, Attempt } from "../types.js";
import type { FinishedWork } from "../work/types.js";

const savedSchema = z.object({
  fingerprint: z.string().optional(),
  run: agentRunSchema,
  criteriaIntact: z.boolean(),
  form: z.enum(["workspace", "commit"]),
  /** Whoever grades it later may not have that credential to look for. */
  holdsSecret: z.boolean().optional(),
  /** Saved between rounds: if its check fails, the agent gets another. */
  unchecked: z.boolean().optional(),
  outputLeftOut: z.array(z.string()).readonly().optional(),
  /** Set until there is a patch: how to find the workspace that holds the work. */
  workspace: z.string().optional(),
});
const FORMAT = { schema: savedSchema, version: 1 };

/** What an agent did, beside its `patch.diff`: all that is needed to grade it without the agent. */
export type Saved = z.infer<typeof savedSchema>;

export function readSaved(dir: string, file = "work.json"): Promise<Saved | undefined> {
  return readStored(join(dir, file), FORMAT);
}

export function writeSaved(dir: string, saved: Saved): Promise<void> {
  return writeStored(join(dir, "work.json"), FORMAT, saved);
}

/** Does nothing for work that left no patch, or that was cut short. */
export async function saveWork(
  { dir, agent, fingerprint, signal }: Attempt,
  work: FinishedWork,
  { holdsSecret, unchecked }: Pick<Saved, "holdsSecret" | "unchecked">,
): Promise<void> {
  const { patch, criteriaIntact, outputLeftOut } = work;
  if (isFailure(patch) || signal?.aborted) return;
  await writeSaved(dir, {
    fingerprint,
    run: runOf(agent, work),
    criteriaIntact,
    outputLeftOut,
    form: patch.form,
    holdsSecret,
    unchecked,
  });
}

export function runOf({ driver }: Agent, { run, retries, rounds }: FinishedWork): Saved["run"] {
  return { driver: driver.name, ...run, retries, rounds };
}
