import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { mayStartAgent } from "@patchproof/action-mode";
import { type AttemptLog, type EndEvent, openAttemptLog } from "@patchproof/attempt-log";
import { findSecrets } from "@patchproof/command-runner";
import { describeError, isCausedBy } from "@patchproof/errors";
import { gradePatch } from "@patchproof/grader";
import type { Result } from "@patchproof/report";
import { fail, isFailure, type Verdict } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { LookupWatch } from "./lookup.js";
import { workInRounds } from "./rounds.js";
import { replay, runOf, saveWork } from "./saved.js";
import { changedFiles, flagsOf, hasSecret, screen } from "./screen.js";
import type { Attempt, AttemptOutcome, ManagedAttempt } from "./types.js";

type Findings = Verdict &
  Partial<Pick<Result, "changedFiles" | "flags" | "agentRun" | "evidence" | "tests">> & { patch?: Patch };

/** One agent on one task, once: workspace, agent, patch, verdict. Rejects only when its folder cannot be written. */
export function runAttempt(attempt: Attempt): Promise<AttemptOutcome> {
  return runManagedAttempt(attempt);
}

export async function runManagedAttempt(attempt: ManagedAttempt): Promise<AttemptOutcome> {
  const { task, agent, trial, mode, signal, onEvent } = attempt;
  const startedAt = performance.now();
  const identity = { taskId: task.id, agent: agent.name, trial, mode };
  const watch = new LookupWatch(task.prepared.solution ? (task.publishedAs ?? []) : []);
  const log = openAttemptLog(join(attempt.dir, "log.jsonl"), {
    attemptId: randomUUID(),
    ...identity,
    onEvent(event) {
      watch.see(event);
      onEvent?.(event);
    },
  });

  const findings =
    mayStartAgent(mode) && !signal?.aborted ? await investigate(attempt, log).catch(unexpected) : undefined;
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
    changedFiles: [],
    ...found,
    flags: [...(findings.flags ?? []), ...watch.flags(findings.agentRun?.network)],
    durationMs,
  };
  return { kind: "finished", result, patch };
}

async function investigate(attempt: ManagedAttempt, log: AttemptLog): Promise<Findings> {
  const { task, agent, signal, dir, commandTimeoutMs, onWarning, busy, saved } = attempt;
  if (!saved && agent.driver.needsReference && !task.prepared.solution) {
    return fail(
      "execution_gap",
      "task",
      "The task has no reference patch to apply.",
      "Give the task a `solution`.",
    );
  }
  const secrets = [
    ...(agent.driver.secrets?.() ?? []),
    ...(attempt.secrets ?? []),
    ...findSecrets(process.env),
  ];
  const options = {
    signal,
    commandTimeoutMs,
    onWarning,
    busy,
    secrets,
    logDir: dir,
    phase: log.phase.bind(log),
  };
  const replayed = saved && (await replay(attempt, saved, log));
  const finished = saved?.unchecked ? undefined : replayed;
  const work = finished ?? (await workInRounds(attempt, log, options, replayed));
  if (isFailure(work)) return work;
  if (!finished) await saveWork(attempt, work, options);

  const flags = flagsOf(
    work.patch,
    task.instructions,
    saved?.holdsSecret === true || hasSecret(work.patch, secrets),
  );
  const measured = { changedFiles: changedFiles(work.patch), flags, agentRun: runOf(agent, work) };
  // The build and the tests may print a credential that this process does not know, and so cannot redact.
  const blind = saved?.holdsSecret === true && !hasSecret(work.patch, secrets);
  const grading = blind ? { ...options, logDir: undefined } : options;
  const patch = screen(work, task.instructions);
  if (isFailure(patch) && finished && "bytes" in work.patch && work.patch.changes.length > 0) {
    const { category } = await gradePatch(task.prepared, work.patch, grading);
    flags.push({
      kind: "graded_for_information",
      detail: `its patch alone would have ${category === null ? "passed" : `been ${category}`}`,
    });
  }
  if (isFailure(patch)) return { ...patch, ...measured };

  const grade: Findings = work.grade ?? (await gradePatch(task.prepared, patch, grading).catch(unexpected));
  return {
    ...(blind ? withoutOutput(grade) : grade),
    ...measured,
    patch,
    flags: [...flags, ...(grade.flags ?? [])],
  };
}

function withoutOutput({ tests, ...findings }: Findings): Findings {
  const failures = tests?.failures.map(({ id, status }) => ({ id, status })) ?? [];
  return {
    ...findings,
    reason: findings.reason.replace(/\n.*/s, ""),
    tests: tests && { ...tests, failures },
  };
}

function unexpected(error: unknown): Findings {
  if (isCausedBy(error, "CONNECTION_LOST")) return fail("clone_setup", "environment", describeError(error));
  return fail(
    "other",
    "harness",
    `Unexpected: ${describeError(error)}`,
    "If the disk is not full, this is a fault in patchproof.",
  );
}

function ending(verdict: Verdict): EndEvent {
  if (verdict.passed) return { type: "attempt_succeeded" };
  return { type: "attempt_failed", category: verdict.category, blame: verdict.blame, reason: verdict.reason };
}
