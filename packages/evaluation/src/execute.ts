import { join } from "node:path";
import { fingerprintOf, type Halt, Pace, runAttempt } from "@patchproof/attempt";
import { type GraderOptions, type PreparedTask, prepareTask } from "@patchproof/grader";
import { fail, type Failure, type Result, type RunWriter, type Verdict } from "@patchproof/report";
import pLimit from "p-limit";
import { reclaim } from "./attempt-folder.js";
import type { Bench } from "./bench.js";
import { type EvaluationPlan, type Slot, slotsOf } from "./plan.js";
import { type Readiness, type Ready, toFailure } from "./readiness.js";
import type { Recorder } from "./recorder.js";
import { storeTask } from "./stored-task.js";

interface Context {
  readonly plan: EvaluationPlan;
  readonly recorder: Recorder;
  readonly writer: RunWriter;
  readonly halt: Halt;
  readonly bench: Bench;
}

interface Limits {
  readonly busy: GraderOptions["busy"];
  readonly paces: ReadonlyMap<string, Pace>;
}

/** A task that still has attempts to run. */
interface Pending {
  readonly readiness: Readiness;
  readonly ready: Ready;
  readonly slots: readonly Slot[];
  remaining: number;
  preparation?: Promise<PreparedTask | Failure>;
}

export const NO_AGENT = fail(
  "agent_run_failed",
  "environment",
  "There is no agent to run.",
  "Name one with --agent or PATCHPROOF_AGENT, or define one under `agents:`. `--agent reference,noop` checks the tasks for free.",
);

/** Runs every attempt. A task is prepared while the one before it is worked on, and cleared away after its last attempt. */
export async function executeAll(tasks: readonly Readiness[], context: Context): Promise<void> {
  const { plan, recorder, halt, bench } = context;
  const limits = {
    busy: pLimit(plan.buildConcurrency),
    paces: new Map(plan.agents.map(({ name, concurrency }) => [name, new Pace(concurrency)])),
  };
  const pending = tasks.flatMap((readiness) => settleOrQueue(readiness, context));
  const prepared = (task: Pending): Promise<PreparedTask | Failure> =>
    (task.preparation ??= prepare(task, context, limits));
  const stopped = (): boolean => halt.check() || recorder.spent >= (plan.maxCost ?? Infinity);
  const queue = pending
    .flatMap((task, i) => task.slots.map((slot) => ({ task, slot, next: pending[i + 1] })))
    .values();

  async function work(): Promise<void> {
    for (const { task, slot, next } of queue) {
      if (stopped()) return;
      const outcome = bench.failureOf(slot.agent) ?? (await prepared(task));
      if (stopped()) return;
      if (next && !bench.failureOf(slot.agent)) prepared(next).catch(() => undefined);
      const ready = bench.failureOf(slot.agent) ?? outcome;
      const result =
        "passed" in ready
          ? resultOf(task.readiness, ready, slot)
          : await attempt(task, ready, slot, context, limits);
      if (result) {
        recorder.add(result);
        bench.review(slot.agent, result);
      }
      const last = --task.remaining === 0 ? await task.preparation : undefined;
      if (last && "dispose" in last) await last.dispose();
      if (last) task.preparation = undefined;
    }
  }

  // Nothing may still be running when a fault is thrown.
  const workers = Array.from({ length: plan.concurrency }, work);
  await Promise.all(workers.map((worker) => worker.catch((error: unknown) => halt.stop(error))));
  await Promise.allSettled(pending.flatMap(({ preparation }) => preparation ?? []));
  await Promise.all(workers);
}

/** Records what needs no work: attempts that an earlier start finished, and those of a task that is not ready. */
function settleOrQueue(readiness: Readiness, { plan, recorder, bench }: Context): Pending[] {
  const { outcome, task } = readiness;
  const slots = slotsOf(plan, task.id).filter(
    (slot) =>
      !recorder.keeps(
        { taskId: task.id, agent: slot.agent.name, trial: slot.trial },
        "passed" in outcome ? undefined : fingerprint(outcome, slot, plan),
      ),
  );
  if (!("passed" in outcome))
    return slots.length > 0 ? [{ readiness, ready: outcome, slots, remaining: slots.length }] : [];
  if (plan.agents.length === 0) recorder.add(resultOf(readiness, outcome));
  for (const slot of slots) recorder.add(resultOf(readiness, bench.failureOf(slot.agent) ?? outcome, slot));
  return [];
}

function fingerprint({ fingerprint: task }: Ready, { agent }: Slot, { maxRounds }: EvaluationPlan): string {
  return fingerprintOf([task, agent.fingerprint, maxRounds]);
}

/** The result of a task that no agent worked on. */
export function resultOf({ task, facts }: Readiness, verdict: Verdict, slot?: Slot): Result {
  const identity = {
    taskId: task.id,
    repo: task.repo.name,
    agent: slot?.agent.name ?? null,
    trial: slot?.trial ?? null,
  };
  return { ...identity, ...facts, ...verdict, changedFiles: [], flags: taskFlags(task.flags) };
}

function taskFlags(flags: readonly string[] = []): Result["flags"] {
  return flags.map((detail) => ({ kind: "task_flagged", detail: `the task: ${detail}` }));
}

async function prepare(
  { readiness: { task }, ready }: Pending,
  { plan, recorder, writer, halt }: Context,
  { busy }: Limits,
): Promise<PreparedTask | Failure> {
  const prepared = await prepareTask(ready.grading, {
    logDir: join(writer.dir, writer.taskFolder(task.id)),
    cacheDir: plan.opening.cacheDir,
    signal: halt.signal,
    commandTimeoutMs: plan.commandTimeoutMs,
    busy,
    onWarning: (text) => recorder.warn(`${task.id}: ${text}`),
    phase(name, work) {
      recorder.activity(task.id, name);
      return work();
    },
  }).catch((error: unknown) => toFailure(error, "The task could not be prepared"));
  recorder.activity(task.id);
  if (!("passed" in prepared)) await storeTask(writer.dir, task, prepared);
  return prepared;
}

async function attempt(
  { readiness, ready }: Pending,
  prepared: PreparedTask,
  slot: Slot,
  { plan, recorder, writer, halt }: Context,
  limits: Limits,
): Promise<Result | undefined> {
  const { task, facts } = readiness;
  const folder = writer.attemptFolder(task.id, slot.agent.name, slot.trial);
  const [dir, settings] = [join(writer.dir, folder), fingerprint(ready, slot, plan)];
  const subject = `${task.id} · ${slot.agent.name}${plan.trials > 1 ? ` #${slot.trial}` : ""}`;
  recorder.checkSpace();
  await plan.given?.find(task.id, slot.agent.name, slot.trial)?.(dir);
  const outcome = await runAttempt({
    ...{
      ...slot,
      dir,
      mode: facts.mode,
      maxRounds: plan.maxRounds,
      commandTimeoutMs: plan.commandTimeoutMs,
      signal: halt.signal,
    },
    ...{ busy: limits.busy, pace: limits.paces.get(slot.agent.name), fingerprint: settings },
    task: { ...ready, prepared, id: task.id, repo: task.repo.name },
    saved: await reclaim(dir, (saved) => plan.given !== undefined || saved.fingerprint === settings),
    onWarning: (text) => recorder.warn(`${subject}: ${text}`),
    onEvent(event) {
      if (event.type === "phase_started") recorder.activity(subject, event.phase);
    },
  });
  recorder.activity(subject);
  if (outcome.kind !== "finished") return undefined;
  return {
    ...outcome.result,
    ...facts,
    flags: [...outcome.result.flags, ...taskFlags(task.flags)],
    folder,
    fingerprint: settings,
  };
}
