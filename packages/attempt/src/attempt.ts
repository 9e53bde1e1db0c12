import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { mayStartAgent } from "@patchproof/action-mode";
import { type EndEvent, openAttemptLog } from "@patchproof/attempt-log";
import { describeError } from "@patchproof/errors";
import { referenceOf } from "@patchproof/task";
import type { Verdict } from "@patchproof/verdict";
import { LookupWatch } from "./lookup.js";
import { runPipeline, unexpected } from "./pipeline.js";
import type { Attempt, AttemptOutcome } from "./types.js";

/** One agent on one task, once: workspace, agent, patch, verdict. Rejects only when its folder cannot be written. */
export async function runAttempt(attempt: Attempt): Promise<AttemptOutcome> {
  const { task, agent, trial, mode, signal, onEvent } = attempt;
  const startedAt = performance.now();
  const identity = { taskId: task.id, agent: agent.name, trial, mode };
  const watch = new LookupWatch(referenceOf(task.prepared) ? (task.publishedAs ?? []) : []);
  const log = openAttemptLog(join(attempt.dir, "log.jsonl"), {
    attemptId: randomUUID(),
    ...identity,
    onEvent(event) {
      watch.see(event);
      onEvent?.(event);
    },
  });

  const findings =
    mayStartAgent(mode) && !signal?.aborted ? await runPipeline(attempt, log).catch(unexpected) : undefined;
  if (!findings || signal?.aborted) {
    log.end({
      type: "attempt_aborted",
      reason: signal?.aborted ? describeError(signal.reason) : "The mode is paused.",
    });
    return { kind: "aborted" };
  }
  log.end(ending(findings));
  const durationMs = Math.round(performance.now() - startedAt);
  const { patch, ...found } = findings;
  const result = {
    ...identity,
    repo: task.repo,
    base: task.prepared.base,
    confined: task.prepared.repository.unconfined === undefined,
    image: task.prepared.repository.image,
    changedFiles: [],
    ...found,
    flags: [...(findings.flags ?? []), ...watch.flags(findings.agentRun?.network)],
    durationMs,
  };
  return { kind: "finished", result, patch };
}

function ending(verdict: Verdict): EndEvent {
  if (verdict.passed) return { type: "attempt_succeeded" };
  return { type: "attempt_failed", category: verdict.category, blame: verdict.blame, reason: verdict.reason };
}
