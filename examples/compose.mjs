// node compose.mjs REPO COMMAND: lets an agent work in a throwaway copy of a repository, and prints its patch.
import { randomUUID } from "node:crypto";
import { mayDeliver, resolveMode } from "@patchproof/action-mode";
import { openAttemptLog } from "@patchproof/attempt-log";
import { invokeDriver } from "@patchproof/driver";
import { commandDriver } from "@patchproof/driver-cli";
import { tempClone } from "@patchproof/workspace-temp-clone";

const [repo, command] = process.argv.slice(2);
const { mode } = resolveMode({ killSwitch: process.env.PATCHPROOF_PAUSED, global: "dry_run" });

const repository = await tempClone().open(repo);
try {
  const workspace = await repository.createWorkspace(await repository.resolve("HEAD"));
  const attemptId = randomUUID();
  const log = openAttemptLog(`attempt-${attemptId}.jsonl`, { attemptId, mode });
  const task = { workspace, prompt: "Write down what this repository does." };
  const { stopReason, summary } = await invokeDriver({ driver: commandDriver({ command }), task, mode, log });
  log.end(
    stopReason === "completed" ? { type: "attempt_succeeded" } : { type: "attempt_failed", reason: summary },
  );

  process.stdout.write((await workspace.capturePatch()).bytes);
  console.log(`${stopReason}; in ${mode}, the patch ${mayDeliver(mode) ? "may" : "may not"} be delivered`);
} finally {
  await repository.dispose();
}
