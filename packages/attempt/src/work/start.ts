import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { AttemptLog } from "@patchproof/attempt-log";
import { invokeDriver } from "@patchproof/driver";
import { isPatchproofError } from "@patchproof/errors";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Workspace } from "@patchproof/workspace";
import type { Attempt } from "../types.js";
import { noteWorkspace, takeWork } from "./capture.js";
import { exceededBeforeStart, limitWorkspace } from "./limits.js";
import { meetAgentNeeds } from "./needs.js";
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
    const made = await log.phase("workspace", async () => {
      try {
        workspace = await task.prepared.template.createWorkspace();
        await workspace.writeFile(criteriaFile, criteria, { exclusive: true });
        await workspace.exclude([criteriaFile]);
        const limitWatch = await limitWorkspace(workspace, attempt);
        const unmet = await meetAgentNeeds(workspace, attempt, log);
        const failure = (await exceededBeforeStart(limitWatch)) ?? unmet;
        if (failure) return failure;
        if (earlier) await workspace.applyPatch(earlier.patch);
        return { workspace, limitWatch };
      } catch (error) {
        if (!isPatchproofError(error)) throw error;
        return fail("clone_setup", "environment", `No workspace could be made: ${error.message}`, error.hint);
      }
    });
    if (isFailure(made)) return made;
    const { workspace: ready, limitWatch } = made;

    const criteriaChecksum = createHash("sha256").update(criteria).digest("hex");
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
        without: agent.without,
        watched: agent.watched,
        task: driverTask,
        mode,
        log,
        signal,
        limitWatch,
        outputDir: dir,
        secrets: attempt.secrets,
        onWarning: attempt.onWarning,
      }),
    );

    const run = { ...result, durationMs: Math.round(performance.now() - startedAt) };
    // To take a patch is to copy all that it wrote.
    if (result.stopReason === "resource_limit" && (await limitWatch.exceeded())?.limit === "disk")
      return { run, patch: fail("agent_run_failed", "agent", run.summary), criteriaIntact: false };

    await noteWorkspace(attempt, { run, rounds: number }, ready);
    return await log.phase("capture", () => takeWork(attempt, ready, { run, rounds: number }));
  } finally {
    const cleanup = await workspace?.dispose();
    if (cleanup?.removed === false) attempt.onWarning?.(cleanup.reason);
  }
}
