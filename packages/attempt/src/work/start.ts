import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { AttemptLog } from "@patchproof/attempt-log";
import { invokeDriver } from "@patchproof/driver";
import { describeError, isCausedBy, isPatchproofError } from "@patchproof/errors";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Patch, Workspace } from "@patchproof/workspace";
import type { Attempt } from "../types.js";
import type { Round, Work } from "./types.js";

/** Gives the agent a workspace, and takes it back as a patch. The patch is saved however the agent ended. */
export async function letAgentWork(
  attempt: Attempt,
  log: AttemptLog,
  { number, earlier }: Round,
): Promise<Work | Failure> {
  const { task, agent, mode, signal, dir } = attempt;
  const { criteria, criteriaFile } = task.instructions;
  const prompt = task.instructions.prompt + (earlier?.feedback ?? "");
  let workspace: Workspace | undefined;
  try {
    const ready = await log.phase("workspace", async () => {
      try {
        workspace = await task.prepared.template.createWorkspace();
        await workspace.writeFile(criteriaFile, criteria, { exclusive: true });
        await workspace.exclude([criteriaFile]);
        if (earlier) await workspace.applyPatch(earlier.patch);
        return workspace;
      } catch (error) {
        if (!isPatchproofError(error)) throw error;
        return fail("clone_setup", "environment", `No workspace could be made: ${error.message}`, error.hint);
      }
    });
    if (isFailure(ready)) return ready;

    const criteriaChecksum = checksum(criteria);
    log.append({ type: "note", text: `${criteriaFile} has the SHA-256 checksum ${criteriaChecksum}` });
    await writeFile(join(dir, number === 1 ? "prompt.md" : `prompt-${number}.md`), prompt);
    const driverTask = {
      workspace: ready,
      prompt,
      criteriaFile,
      limits: agent.limits,
      referencePatch: task.prepared.solution?.reference,
    };
    const startedAt = performance.now();
    const result = await log.phase("agent", () =>
      invokeDriver({
        driver: agent.driver,
        files: agent.files,
        task: driverTask,
        mode,
        log,
        signal,
        outputDir: dir,
        secrets: attempt.secrets,
      }),
    );

    const run = { ...result, durationMs: Math.round(performance.now() - startedAt) };

    return await log.phase("capture", async () => {
      const left = await ready.readFile(criteriaFile).catch(() => undefined);
      const keep = async (taken: Patch | Failure): Promise<Patch | Failure> => {
        if (!isFailure(taken)) await writeFile(join(dir, "patch.diff"), taken.bytes);
        return taken;
      };
      const found = await keep(await ready.capturePatch().catch(unreadable));
      const patch =
        attempt.forCommit && !isFailure(found)
          ? await keep(await ready.toCommitForm(found).catch(unreadable))
          : found;
      // A program that changed files was there, whatever its exit code claims.
      const disproved = run.stopReason === "not_installed" && !isFailure(patch) && patch.changes.length > 0;
      return {
        run: disproved ? { ...run, stopReason: "crash", hint: undefined } : run,
        patch,
        criteriaIntact: left !== undefined && checksum(left) === criteriaChecksum,
      };
    });
  } finally {
    const cleanup = await workspace?.dispose();
    if (cleanup?.removed === false) attempt.onWarning?.(cleanup.reason);
  }
}

function unreadable(error: unknown): Failure {
  const blame = isCausedBy(error, "ENOSPC", "EDQUOT", "CONNECTION_LOST") ? "environment" : "agent";
  return fail("other", blame, `What it left cannot be made into a patch: ${describeError(error)}`);
}

function checksum(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}
