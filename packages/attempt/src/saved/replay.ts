import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { AttemptLog } from "@patchproof/attempt-log";
import { succeeded } from "@patchproof/command-runner";
import type { DriverResult } from "@patchproof/driver";
import { describeError, isPatchproofError } from "@patchproof/errors";
import { fail, type Failure } from "@patchproof/verdict";
import type { Patch, Workspace } from "@patchproof/workspace";
import type { Attempt } from "../types.js";
import type { FinishedWork } from "../work/types.js";
import type { Saved } from "./record.js";

/** Applies a saved patch and takes it again, as if the agent had just left it. */
export async function replay({ task, dir }: Attempt, saved: Saved, log: AttemptLog): Promise<FinishedWork> {
  const bytes = await readFile(join(dir, "patch.diff"));
  const patch = await log.phase("replay", async () => {
    const workspace = await task.prepared.template.createWorkspace();
    return retake(workspace, { bytes, changes: [], form: saved.form }).finally(() => workspace.dispose());
  });
  const { retries = 0, rounds = 1, ...run } = saved.run;
  return {
    run: run as DriverResult,
    retries,
    rounds,
    patch,
    criteriaIntact: saved.criteriaIntact,
    outputLeftOut: saved.outputLeftOut,
  };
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
