import { join } from "node:path";
import { fingerprintOf, hadItsChance, type Halt, Pace } from "@patchproof/attempt/internal";
import { fail, type Result, type RunWriter } from "@patchproof/report";
import pLimit from "p-limit";
import { reclaim } from "./attempt-folder.js";
import type { Bench } from "./bench.js";
import { type Plan, type Slot, slotsOf } from "./plan.js";
import type { Assignment, OpenPool, ReadyTask } from "./pool.js";
import type { Readiness, Ready } from "./readiness.js";
import type { Recorder } from "./recorder.js";
import { settleAll } from "./settle-all.js";
import { localPool, resultOf } from "./station.js";

interface Context {
  readonly plan: Plan;
  readonly recorder: Recorder;
  readonly writer: RunWriter;
  readonly halt: Halt;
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
  const { plan, recorder, halt, bench, writer } = context;
  const pending = tasks.flatMap((readiness) => settleOrQueue(readiness, context));
  const paces = new Map(plan.agents.map(({ name, concurrency }) => [name, new Pace(concurrency)]));
  /** What the attempts that have no result yet have spent. */
  const underWay = new Map<Slot, number>();
  const spent = (): number => [...underWay.values()].reduce((sum, usd) => sum + usd, recorder.spent);
  const stopped = (): boolean => halt.check() || spent() >= (plan.maxCost ?? Infinity);
  const limit = pLimit(1);
  const pool = await (plan.pool ?? localPool).open({
    plan,
    id: recorder.id,
    dir: writer.dir,
    signal: halt.signal,
    results: recorder.results,
    tasks: pending.map(({ task }) => task),
    setCapacity: (attempts) => (limit.concurrency = Math.max(1, Math.min(attempts, plan.concurrency))),
    warn: (text) => recorder.warn(text),
    notify: (text) => recorder.notify(text),
    activity: (subject, activity) => recorder.activity(subject, activity),
  });

  async function carryOut({ entry, slot, next, begun }: Item): Promise<void> {
    // What a killed start had handed out is paid for, so it is collected whatever else holds.
    if (!begun && stopped()) return;
    const { task } = entry;
    const mayStart = (): boolean => !stopped() && !bench.failureOf(slot.agent);
    const pace = paces.get(slot.agent.name) ?? new Pace();
    const onCost = (usd: number): void => void underWay.set(slot, (underWay.get(slot) ?? 0) + usd);
    const what = { ...slot, ...placeOf(task, slot, context), task, next, pace, mayStart, onCost };
    const ran = begun || mayStart() ? await attempt(pool, what, context) : undefined;
    underWay.delete(slot);
    const benched = stopped() ? undefined : bench.failureOf(slot.agent);
    const result = ran ?? (benched && resultOf(task, benched, slot));
    if (result) {
      recorder.add(result);
      bench.review(slot.agent, result);
    }
    if (--entry.remaining === 0) await pool.release?.(task);
  }

  const stopAll = (error: unknown): never => {
    halt.stop(error);
    throw error;
  };
  const work = pending
    .flatMap((entry, i) =>
      entry.slots.map((slot) => ({
        entry,
        slot,
        next: pending[i + 1]?.task,
        begun: pool.hasBegun?.(placeOf(entry.task, slot, context)) ?? false,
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
        { taskId: task.id, agent: slot.agent.name, trial: slot.trial },
        "passed" in outcome ? undefined : fingerprintFor(outcome, slot, plan),
      ),
  );
  if (!("passed" in outcome))
    return slots.length > 0 ? [{ task: { ...readiness, outcome }, slots, remaining: slots.length }] : [];
  if (plan.agents.length === 0) recorder.add(resultOf(readiness, outcome));
  for (const slot of slots) recorder.add(resultOf(readiness, bench.failureOf(slot.agent) ?? outcome, slot));
  return [];
}

function fingerprintFor({ fingerprint: task }: Ready, { agent }: Slot, { maxRounds }: Plan): string {
  return fingerprintOf([task, agent.fingerprint, maxRounds]);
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
  const saved = await reclaim(
    dir,
    (work) =>
      plan.given !== undefined || (work.fingerprint === fingerprint && hadItsChance(work.run.stopReason)),
  );
  const onActivity = (activity?: string): void => recorder.activity(subject, activity);
  const onWarning = (text: string): void => recorder.warn(`${subject}: ${text}`);
  return pool.run({ ...what, saved, onActivity, onWarning }).finally(onActivity);
}
