import { join } from "node:path";
import { runAttempt } from "@patchproof/attempt";
import { type GraderOptions, type PreparedTask, prepareTask } from "@patchproof/grader";
import { type Result, taskFolder } from "@patchproof/report";
import { agentRunSchema } from "@patchproof/report/internal";
import { type Failure, isFailure } from "@patchproof/verdict";
import { z } from "zod";
import type { Assignment, PoolContext, ReadyTask } from "./pool.js";
import { toFailure } from "./readiness.js";
import { resultOf, taskFlags } from "./result.js";
import { storeTask } from "./stored-task.js";

const stoppedSchema = agentRunSchema.omit({ driver: true }).extend({ hint: z.string().optional() });

export type TaskRunnerOptions = Pick<PoolContext, "dir" | "signal" | "warn" | "activity"> &
  Pick<GraderOptions, "limitBuilds" | "cacheDir" | "commandTimeoutMs" | "probes" | "quick"> & {
    readonly maxRounds: number;
  };

/** Prepares tasks and runs their attempts on this machine, for a local run and for a queue's worker alike. */
export class TaskRunner {
  readonly #options: TaskRunnerOptions;
  readonly #prepared = new Map<ReadyTask, Promise<PreparedTask | Failure>>();

  constructor(options: TaskRunnerOptions) {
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
    const { dir, maxRounds, commandTimeoutMs, signal, limitBuilds } = this.#options;
    const prepared = await this.prepare(task);
    if (!assignment.mayStart()) return undefined;
    if (next) this.prepare(next).catch(() => undefined);
    if (isFailure(prepared)) return resultOf(task, prepared, assignment);

    const { id, repo, flags } = task.task;
    const turn = awaitingTurn(assignment);
    const outcome = await runAttempt({
      agent,
      trial,
      fingerprint,
      useSavedWork: saved,
      throttle: turn.throttle,
      onWarning,
      maxRounds,
      commandTimeoutMs,
      signal: AbortSignal.any([signal, turn.signal]),
      limitBuilds,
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
    if (prepared && !isFailure(prepared)) await prepared.dispose();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#prepared.keys()].map((task) => this.release(task)));
  }

  async #prepareAnew({ task, outcome }: ReadyTask): Promise<PreparedTask | Failure> {
    const { dir, warn, activity, cacheDir, signal, commandTimeoutMs, limitBuilds, probes, quick } =
      this.#options;
    const prepared = await prepareTask(outcome.grading, {
      probes,
      quick,
      cacheDir,
      signal,
      commandTimeoutMs,
      limitBuilds,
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
function awaitingTurn({
  throttle,
  mayStart,
}: Assignment): Pick<Assignment, "throttle"> & { signal: AbortSignal } {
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
    throttle: {
      run: (work, signal) => throttle.run(() => admit(work), signal),
      slowDown: (ms) => throttle.slowDown(ms),
    },
  };
}
