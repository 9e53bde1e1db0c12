import { join } from "node:path";
import type { StopController } from "@patchproof/action-mode";
import {
  hadItsChance,
  Pace,
  readSaved,
  reclaim,
  restoreRound,
  type Saved,
} from "@patchproof/attempt/internal";
import type { Result, RunWriter } from "@patchproof/report";
import { fail, isFailure } from "@patchproof/verdict";
import pLimit from "p-limit";
import type { Bench } from "./bench.js";
import { type Plan, type Slot, slotsOf } from "./plan.js";
import type { Assignment, OpenPool, ReadyTask } from "./pool.js";
import type { Readiness } from "./readiness.js";
import type { Recorder } from "./recorder.js";
import { fingerprintFor } from "./resume.js";
import { settleAll } from "./settle-all.js";
import { localPool, resultOf } from "./station.js";

interface Context {
  readonly plan: Plan;
  readonly recorder: Recorder;
  readonly writer: RunWriter;
  readonly stopper: StopController;
  readonly bench: Bench;
}

/** A task that still has attempts to run. */
interface Pending {
  readonly task: ReadyTask;
  readonly slots: readonly Slot[];
  remaining: number;
}

interface Item {
  readonly entry: Pending;
  readonly slot: Slot;
  readonly next: ReadyTask | undefined;
  readonly begun: boolean;
}

export const NO_AGENT = fail(
  "agent_run_failed",
  "environment",
  "There is no agent to run.",
  "Name one with --agent or PATCHPROOF_AGENT, or define one under `agents:`. `--agent reference,noop` checks the tasks for free.",
);

/** Gives the pool an attempt whenever it has room for one, so that a budget or a pause holds wherever they run. */
export async function executeAll(tasks: readonly Readiness[], context: Context): Promise<void> {
  const { plan, recorder, stopper, bench, writer } = context;
  const pending = tasks.flatMap((readiness) => settleOrQueue(readiness, context));
  const paces = new Map(plan.agents.map(({ name, concurrency }) => [name, new Pace(concurrency)]));
  const stopped = (): boolean => stopper.check() || recorder.budget.isSpent;
  const saved = await findSavedWork(pending, context);
  const limit = pLimit(1);
  const pool = await (plan.pool ?? localPool).open({
    plan,
    id: recorder.id,
    dir: writer.dir,
    signal: stopper.signal,
    results: recorder.results,
    tasks: pending.map(({ task }) => task),
    setCapacity: (attempts) => (limit.concurrency = Math.max(1, Math.min(attempts, plan.concurrency))),
    warn: (text) => recorder.warn(text),
    notify: (text) => recorder.notify(text),
    activity: (subject, activity) => recorder.activity(subject, activity),
  });

  async function carryOut({ entry, slot, next, begun }: Item): Promise<void> {
    // What an earlier start had handed out or saved is paid for, so it is collected whatever else holds.
    if (!begun && stopped()) return;
    const { task } = entry;
    const mayStart = (): boolean =>
      saved.has(slot) ? !stopper.check() : !stopped() && !bench.failureOf(slot.agent);
    const pace = paces.get(slot.agent.name) ?? new Pace();
    const onStopped: Assignment["onStopped"] = (agentRun, hint) => {
      recorder.budget.foresee({ ...identityOf(task, slot), agentRun });
      bench.review(slot.agent, agentRun, hint);
    };
    const what = { ...slot, ...placeOf(task, slot, context), task, next, pace, mayStart, onStopped };
    const ran = begun || mayStart() ? await attempt(pool, what, context) : undefined;
    const benched = stopped() ? undefined : bench.failureOf(slot.agent);
    const result = ran ?? (benched && resultOf(task, benched, slot));
    if (result) {
      recorder.add(result);
      if (!result.passed) bench.review(slot.agent, result.agentRun, result.hint);
    }
    if (--entry.remaining === 0) await pool.release?.(task);
  }

  const stopAll = (error: unknown): never => {
    stopper.stop(error);
    throw error;
  };
  const work = pending
    .flatMap((entry, i) =>
      entry.slots.map((slot) => ({
        entry,
        slot,
        next: pending[i + 1]?.task,
        begun: saved.has(slot) || (pool.hasBegun?.(placeOf(entry.task, slot, context)) ?? false),
      })),
    )
    .sort((a, b) => Number(b.begun) - Number(a.begun))
    .map((item) => limit(() => carryOut(item).catch(stopAll)));
  await settleAll(work).finally(() => pool.close());
}

/** Records what needs no work: attempts that an earlier start finished, and those of a task that is not ready. */
function settleOrQueue(readiness: Readiness, { plan, recorder, bench }: Context): Pending[] {
  const { outcome, task } = readiness;
  const slots = slotsOf(plan, task.id).filter(
    (slot) =>
      !recorder.keeps(
        identityOf(readiness, slot),
        isFailure(outcome) ? undefined : fingerprintFor(outcome, slot, plan),
      ),
  );
  if (!isFailure(outcome))
    return slots.length > 0 ? [{ task: { ...readiness, outcome }, slots, remaining: slots.length }] : [];
  if (plan.agents.length === 0) recorder.add(resultOf(readiness, outcome));
  for (const slot of slots) recorder.add(resultOf(readiness, bench.failureOf(slot.agent) ?? outcome, slot));
  return [];
}

/** The attempts whose agent had finished, or finished a round, when the run was stopped. Their cost counts from the start. */
async function findSavedWork(pending: readonly Pending[], context: Context): Promise<Set<Slot>> {
  const { plan, writer, recorder } = context;
  const found = new Set<Slot>();
  for (const { task, slots } of plan.resume ? pending : []) {
    for (const slot of slots) {
      const { folder, fingerprint } = placeOf(task, slot, context);
      await restoreRound(join(writer.dir, folder));
      const work = await readSaved(join(writer.dir, folder));
      if (!work || !stillFits(work, fingerprint)) continue;
      found.add(slot);
      recorder.budget.foresee({ ...identityOf(task, slot), agentRun: work.run });
    }
  }
  return found;
}

function stillFits(work: Saved, fingerprint: string): boolean {
  return work.fingerprint === fingerprint && hadItsChance(work.run.stopReason);
}

function identityOf({ task }: Readiness, { agent, trial }: Slot): Pick<Result, "taskId" | "agent" | "trial"> {
  return { taskId: task.id, agent: agent.name, trial };
}

function placeOf(
  { task, outcome }: ReadyTask,
  slot: Slot,
  { plan, writer }: Context,
): Pick<Assignment, "folder" | "fingerprint"> {
  return {
    folder: writer.attemptFolder(task.id, slot.agent.name, slot.trial),
    fingerprint: fingerprintFor(outcome, slot, plan),
  };
}

async function attempt(
  pool: OpenPool,
  what: Omit<Assignment, "saved" | "onActivity" | "onWarning">,
  { plan, recorder, writer }: Context,
): Promise<Result | undefined> {
  const { agent, trial, folder, fingerprint } = what;
  const [{ task }, dir] = [what.task, join(writer.dir, folder)];
  const subject = `${task.id} · ${agent.name}${plan.trials > 1 ? ` #${trial}` : ""}`;
  recorder.checkSpace();
  await plan.given?.find(task.id, agent.name, trial)?.(dir);
  const saved = await reclaim(dir, (work) => plan.given !== undefined || stillFits(work, fingerprint));
  const onActivity = (activity?: string): void => recorder.activity(subject, activity);
  const onWarning = (text: string): void => recorder.warn(`${subject}: ${text}`);
  return pool.run({ ...what, saved, onActivity, onWarning }).finally(onActivity);
}
