import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { AttemptLog } from "@patchproof/attempt-log";
import { succeeded } from "@patchproof/command-runner";
import type { DriverResult } from "@patchproof/driver";
import { describeError, isPatchproofError } from "@patchproof/errors";
import type { GraderOptions } from "@patchproof/grader";
import { agentRunSchema } from "@patchproof/report/internal";
import { readStored, writeStored } from "@patchproof/storage";
import { fail, type Failure } from "@patchproof/verdict";
import type { Patch, Workspace } from "@patchproof/workspace";
import { z } from "zod";
import type { Worked } from "./rounds.js";
import { hasSecret } from "./screen.js";
import type { Agent, ManagedAttempt } from "./types.js";

const savedSchema = z.object({
  fingerprint: z.string().optional(),
  run: agentRunSchema,
  criteriaIntact: z.boolean(),
  form: z.enum(["workspace", "commit"]),
  /** Whoever grades it later may not have that credential to look for. */
  holdsSecret: z.boolean().optional(),
  /** Saved between rounds: if its check fails, the agent gets another. */
  unchecked: z.boolean().optional(),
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
  { dir, agent, fingerprint, signal, saved }: ManagedAttempt,
  work: Worked,
  { secrets, unchecked }: Pick<GraderOptions, "secrets"> & Pick<Saved, "unchecked">,
): Promise<void> {
  const { patch, criteriaIntact } = work;
  if (!("bytes" in patch) || signal?.aborted) return;
  const holdsSecret = saved?.holdsSecret === true || hasSecret(patch, secrets);
  await writeSaved(dir, {
    fingerprint,
    run: runOf(agent, work),
    criteriaIntact,
    form: patch.form,
    holdsSecret,
    unchecked,
  });
}

export function runOf({ driver }: Agent, { run, retries, rounds }: Worked): Saved["run"] {
  return { driver: driver.name, ...run, retries, rounds };
}

/** Applies a saved patch and takes it again, as if the agent had just left it. */
export async function replay({ task, dir }: ManagedAttempt, saved: Saved, log: AttemptLog): Promise<Worked> {
  const bytes = await readFile(join(dir, "patch.diff"));
  const patch = await log.phase("replay", async () => {
    const workspace = await task.prepared.template.createWorkspace();
    return retake(workspace, { bytes, changes: [], form: saved.form }).finally(() => workspace.dispose());
  });
  const { retries = 0, rounds = 1, ...run } = saved.run;
  return { run: run as DriverResult, retries, rounds, patch, criteriaIntact: saved.criteriaIntact };
}

async function retake(workspace: Workspace, patch: Patch): Promise<Patch | Failure> {
  try {
    await workspace.applyPatch(patch);
  } catch (error) {
    if (!isPatchproofError(error, "PATCH_REJECTED")) throw error;
    // As SWE-bench does, for patches that a model wrote by hand.
    const loosely = await workspace.exec("patch --batch --forward --fuzz=5 --no-backup-if-mismatch -p1", {
      stdin: patch.bytes,
      timeoutMs: 60_000,
    });
    if (!succeeded(loosely)) return fail("build_failed", "agent", describeError(error));
  }
  return workspace.capturePatch();
}
