import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Halt, type PlannedAgent, runAttempt } from "@patchproof/attempt";
import { type PreparedTask, prepareTask } from "@patchproof/grader";
import { fail, type Failure, type Result, type RunWriter, type Verdict } from "@patchproof/report";
import pLimit from "p-limit";
import type { Bench } from "./bench.js";
import { settleAll } from "./settle-all.js";
import type { EvaluationPlan } from "./plan.js";
import { type Readiness, type Ready, toFailure } from "./readiness.js";
import type { Recorder } from "./recorder.js";

interface Context {
  readonly plan: EvaluationPlan;
  readonly recorder: Recorder;
  readonly writer: RunWriter;
  readonly halt: Halt;
  readonly bench: Bench;
}

interface Slot {
  readonly agent: PlannedAgent;
  readonly trial: number;
}

export const NO_AGENT = fail(
  "agent_run_failed",
  "environment",
  "There is no agent to run.",
  "Name one with --agent or PATCHPROOF_AGENT, or define one under `agents:`. `--agent reference,noop` checks the tasks for free.",
);

/** Runs every attempt. A task is prepared when its first attempt is due, and cleared away after its last. */
export async function executeAll(tasks: readonly Readiness[], context: Context): Promise<void> {
  const { plan, recorder, halt, bench } = context;
  // Agents take turns within a trial, so that a run that is cut short is still a fair comparison.
  const slots = Array.from({ length: plan.trials }, (_, i) =>
    plan.agents.map((agent) => ({ agent, trial: i + 1 })),
  ).flat();

  const limit = pLimit(plan.concurrency);
  const work = tasks.flatMap((readiness) => {
    const { outcome } = readiness;
    if ("passed" in outcome) {
      if (slots.length === 0) recorder.add(resultOf(readiness, outcome));
      for (const slot of slots)
        recorder.add(resultOf(readiness, bench.failureOf(slot.agent) ?? outcome, slot));
      return [];
    }
    let preparation: Promise<PreparedTask | Failure> | undefined;
    let remaining = slots.length;
    return slots.map((slot) =>
      limit(async () => {
        if (halt.check()) return;
        const prepared =
          bench.failureOf(slot.agent) ?? (await (preparation ??= prepare(readiness, outcome, context)));
        if (halt.check()) return;
        const ready = bench.failureOf(slot.agent) ?? prepared;
        const result =
          "passed" in ready
            ? resultOf(readiness, ready, slot)
            : await attempt(readiness, { ...outcome, prepared: ready }, slot, context);
        if (result) {
          recorder.add(result);
          bench.review(slot.agent, result);
        }
        const last = --remaining === 0 ? await preparation : undefined;
        if (last && "dispose" in last) await last.dispose();
      }),
    );
  });
  await settleAll(work, (error) => halt.stop(error));
}

/** The result of a task that no agent worked on. */
export function resultOf({ task, facts }: Readiness, verdict: Verdict, slot?: Slot): Result {
  const identity = {
    taskId: task.id,
    repo: task.repo.name,
    agent: slot?.agent.name ?? null,
    trial: slot?.trial ?? null,
  };
  return { ...identity, ...facts, ...verdict, changedFiles: [], flags: [] };
}

async function prepare(
  { task }: Readiness,
  { grading }: Ready,
  context: Context,
): Promise<PreparedTask | Failure> {
  const { plan, recorder, writer, halt } = context;
  const logDir = join(writer.dir, writer.taskFolder(task.id));
  const prepared = await prepareTask(grading, {
    logDir,
    cacheDir: plan.opening.cacheDir,
    signal: halt.signal,
    commandTimeoutMs: plan.commandTimeoutMs,
    onWarning: (text) => recorder.warn(`${task.id}: ${text}`),
    phase(name, work) {
      recorder.activity(task.id, name);
      return work();
    },
  }).catch((error: unknown) => toFailure(error, "The task could not be prepared"));
  recorder.activity(task.id);
  if ("passed" in prepared) return prepared;

  const { base, solution, stack, baseline } = prepared;
  const record = {
    formatVersion: 1,
    id: task.id,
    repo: task.repo.name,
    base,
    solution: solution?.commit,
    stack,
    baseline,
  };
  await mkdir(logDir, { recursive: true });
  await writeFile(join(logDir, "task.json"), `${JSON.stringify(record, null, 2)}\n`);
  if (solution) await writeFile(join(logDir, "reference.diff"), solution.reference.bytes);
  return prepared;
}

async function attempt(
  readiness: Readiness,
  ready: Ready & { prepared: PreparedTask },
  slot: Slot,
  context: Context,
): Promise<Result | undefined> {
  const { plan, recorder, writer, halt } = context;
  const { task, facts } = readiness;
  const folder = writer.attemptFolder(task.id, slot.agent.name, slot.trial);
  const subject = `${task.id} · ${slot.agent.name}${plan.trials > 1 ? ` #${slot.trial}` : ""}`;
  const outcome = await runAttempt({
    ...slot,
    task: { ...ready, id: task.id, repo: task.repo.name },
    mode: facts.mode,
    maxRounds: plan.maxRounds,
    dir: join(writer.dir, folder),
    commandTimeoutMs: plan.commandTimeoutMs,
    signal: halt.signal,
    onWarning: (text) => recorder.warn(`${subject}: ${text}`),
    onEvent(event) {
      if (event.type === "phase_started") recorder.activity(subject, event.phase);
    },
  });
  recorder.activity(subject);
  return outcome.kind === "finished" ? { ...outcome.result, ...facts, folder } : undefined;
}
