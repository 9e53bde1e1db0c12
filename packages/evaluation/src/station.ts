import { join } from "node:path";
import { runManagedAttempt } from "@patchproof/attempt/internal";
import { type GraderOptions, type PreparedTask, prepareTask } from "@patchproof/grader";
import type { Result } from "@patchproof/report";
import { agentRunSchema, taskFolder } from "@patchproof/report/internal";
import { type Failure, isFailure, type Verdict } from "@patchproof/verdict";
import pLimit from "p-limit";
import { z } from "zod";
import type { Assignment, AttemptPool, PoolContext, ReadyTask } from "./pool.js";
import { type Readiness, toFailure } from "./readiness.js";
import { storeTask } from "./stored-task.js";

const stoppedSchema = agentRunSchema.omit({ driver: true }).extend({ hint: z.string().optional() });

export type StationOptions = Pick<PoolContext, "dir" | "signal" | "warn" | "activity"> &
  Pick<GraderOptions, "busy" | "cacheDir" | "commandTimeoutMs"> & { readonly maxRounds: number };

/** Prepares tasks and runs their attempts on this machine, for a local run and for a queue's worker alike. */
export class Station {
  readonly #options: StationOptions;
  readonly #prepared = new Map<ReadyTask, Promise<PreparedTask | Failure>>();

  constructor(options: StationOptions) {
    this.#options = options;
  }

  /** Installs and takes the baseline, once until the task is released. */
  prepare(task: ReadyTask): Promise<PreparedTask | Failure> {
    const preparation = this.#prepared.get(task) ?? this.#prepareAnew(task);
    this.#prepared.set(task, preparation);
    return preparation;
  }

  async run(assignment: Assignment): Promise<Result | undefined> {
    const { task, next, agent, trial, folder, fingerprint, saved, onActivity, onWarning } = assignment;
    const { dir, maxRounds, commandTimeoutMs, signal, busy } = this.#options;
    const prepared = await this.prepare(task);
    if (!assignment.mayStart()) return undefined;
    if (next) this.prepare(next).catch(() => undefined);
    if (isFailure(prepared)) return resultOf(task, prepared, assignment);

    const { id, repo, flags } = task.task;
    const turn = awaitingTurn(assignment);
    const outcome = await runManagedAttempt({
      agent,
      trial,
      fingerprint,
      saved,
      pace: turn.pace,
      onWarning,
      maxRounds,
      commandTimeoutMs,
      signal: AbortSignal.any([signal, turn.signal]),
      busy,
      dir: join(dir, folder),
      mode: task.facts.mode,
      task: { ...task.outcome, prepared, id, repo: repo.name },
      onEvent(event) {
        if (event.type === "phase_started") onActivity(event.phase);
        const { data: run } = event.type === "agent_stopped" ? stoppedSchema.safeParse(event) : {};
        if (run) assignment.onStopped?.({ ...run, driver: agent.driver.name }, run.hint);
      },
    });
    if (outcome.kind !== "finished") return undefined;
    const { result } = outcome;
    return { ...result, ...task.facts, flags: [...result.flags, ...taskFlags(flags)], folder, fingerprint };
  }

  async release(task: ReadyTask): Promise<void> {
    const preparation = this.#prepared.get(task);
    this.#prepared.delete(task);
    const prepared = await preparation?.catch(() => undefined);
    if (prepared && "dispose" in prepared) await prepared.dispose();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#prepared.keys()].map((task) => this.release(task)));
  }

  async #prepareAnew({ task, outcome }: ReadyTask): Promise<PreparedTask | Failure> {
    const { dir, warn, activity, cacheDir, signal, commandTimeoutMs, busy } = this.#options;
    const prepared = await prepareTask(outcome.grading, {
      cacheDir,
      signal,
      commandTimeoutMs,
      busy,
      logDir: join(dir, taskFolder(task.id)),
      onWarning: (text) => warn(`${task.id}: ${text}`),
      phase(name, work) {
        activity(task.id, name);
        return work();
      },
    }).catch((error: unknown) => toFailure(error, "The task could not be prepared"));
    activity(task.id);
    if (!isFailure(prepared)) await storeTask(dir, task, prepared);
    return prepared;
  }
}

/** While an attempt waits for its agent to be free, the budget may run out or the agent's key be refused. */
function awaitingTurn({ pace, mayStart }: Assignment): Pick<Assignment, "pace"> & { signal: AbortSignal } {
  const unwanted = new AbortController();
  let begun = false;
  const admit = <T>(work: () => Promise<T>): Promise<T> => {
    if (!begun && !mayStart()) unwanted.abort(new Error("It was no longer wanted when its turn came."));
    unwanted.signal.throwIfAborted();
    begun = true;
    return work();
  };
  return {
    signal: unwanted.signal,
    pace: { run: (work, signal) => pace.run(() => admit(work), signal), slowDown: (ms) => pace.slowDown(ms) },
  };
}

export const localPool: AttemptPool = {
  kind: "pool",
  open({ plan, ...run }) {
    const { maxRounds, commandTimeoutMs, buildConcurrency, concurrency, opening } = plan;
    run.setCapacity(concurrency);
    const busy = pLimit(buildConcurrency);
    return Promise.resolve(
      new Station({ ...run, maxRounds, commandTimeoutMs, busy, cacheDir: opening.cacheDir }),
    );
  },
};

/** The result of a task that no agent worked on. */
export function resultOf(
  { task, facts }: Pick<Readiness, "task" | "facts">,
  verdict: Verdict,
  slot?: { readonly agent: { readonly name: string }; readonly trial: number },
): Result {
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
