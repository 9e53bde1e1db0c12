import type { AttemptLog } from "@patchproof/attempt-log";
import type { DriverResult } from "@patchproof/driver";
import type { Attempt } from "../types.js";
import { takeWork } from "../work/capture.js";
import { readSaved, type Saved } from "./record.js";

/** The saved work. Where its process was killed before it had a patch, that is now taken from the workspace that was left. */
export async function recoverSaved(attempt: Attempt, log: AttemptLog): Promise<Saved | undefined> {
  const saved = await readSaved(attempt.dir);
  const note = saved?.workspace;
  if (!saved || note === undefined) return saved;
  return log.phase("recovery", async () => {
    const workspace = await attempt.task.prepared.template.createWorkspace();
    try {
      if (!(await workspace.recover(note))) {
        attempt.onWarning?.(
          "Its agent had ended when the run was killed, but the workspace is gone, so it works again.",
        );
        return undefined;
      }
      await takeWork(attempt, workspace, { run: saved.run as DriverResult, rounds: saved.run.rounds ?? 1 });
      return await readSaved(attempt.dir);
    } finally {
      await workspace.dispose();
    }
  });
}
