import { describeError } from "@patchproof/errors";
import { DelayedError, type Job, UnrecoverableError, WaitingError, Worker } from "bullmq";
import type { LimitFunction } from "p-limit";
import { z } from "zod";
import { encode } from "./files.js";
import { JobRunner, type JobRunnerOptions } from "./job-runner.js";
import {
  type Heartbeat,
  HEARTBEAT_MS,
  type JobProgress,
  jobSchema,
  KEPT_SECONDS,
  PREFIX,
  resultKey,
} from "./protocol.js";
import { atMost } from "./redis.js";

/** An attempt that has outlived this many workers is taken for the cause, and fails. */
const MOST_DEATHS = 4;

export interface RunWorkerOptions extends JobRunnerOptions {
  readonly leaseMs: number;
  /** Shared by all the runs that this worker serves. */
  readonly slots: LimitFunction;
}

/** One worker's service to one run. */
export class RunWorker {
  heardAt = performance.now();
  readonly #options: RunWorkerOptions;
  readonly #stop = new AbortController();
  readonly #jobRunner: JobRunner;
  readonly #worker: Worker;
  readonly #underWay = new Map<string, Promise<boolean>>();
  #state: Heartbeat["state"] = "going";
  #ending: Promise<void> | undefined;

  constructor(options: RunWorkerOptions) {
    const { run, redis, leaseMs, slots, signal, log } = options;
    this.#options = options;
    this.#jobRunner = new JobRunner({ ...options, signal: AbortSignal.any([signal, this.#stop.signal]) });
    this.#worker = new Worker(run, (job, token) => this.#process(job, token), {
      connection: redis,
      prefix: PREFIX,
      concurrency: slots.concurrency,
      runRetryDelay: 1000,
      lockDuration: leaseMs,
      stalledInterval: Math.ceil(leaseMs / 4),
      maxStalledCount: MOST_DEATHS,
    });
    // The connection tells of its own troubles.
    this.#worker
      .on("error", () => undefined)
      .on("failed", (_, error) => log?.(`A job failed: ${describeError(error)}`));
  }

  get idle(): boolean {
    return this.#underWay.size === 0;
  }

  get stopped(): boolean {
    return this.#state !== "going";
  }

  hear({ state }: Heartbeat): void {
    this.heardAt = performance.now();
    if (state === "going") return;
    this.#state = state;
    this.#stop.abort(new Error("The run was stopped."));
  }

  /** Takes no further job, waits for those under way, and clears up. */
  end(): Promise<void> {
    return (this.#ending ??= (async () => {
      await atMost(1000, this.#worker.pause(true));
      while (!this.idle) await Promise.allSettled(this.#underWay.values());
      await atMost(5000, this.#worker.close(this.#state === "over"));
      await this.#jobRunner.close();
    })());
  }

  async #process(job: Job, token: string | undefined): Promise<void> {
    const id = job.id ?? "";
    if (jobSchema.pick({ avoid: true }).safeParse(job.data).data?.avoid.includes(this.#options.name)) {
      await job.moveToDelayed(Date.now() + HEARTBEAT_MS, token);
      throw new DelayedError();
    }
    // After an outage a job can come again while it still runs here.
    const work =
      this.#underWay.get(id) ??
      this.#options.slots(() => this.#answer(id, job)).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, work);
    if (await work) return;
    if (this.#state !== "over") await job.moveToWait(token);
    throw new WaitingError();
  }

  /** False when the job has to go back to the queue. */
  async #answer(id: string, job: Job): Promise<boolean> {
    const { redis, run, signal, log } = this.#options;
    if (this.#ending) return false;
    if (await redis.exists(resultKey(run, id))) return true;
    const parsed = jobSchema.safeParse(job.data);
    if (!parsed.success)
      throw new UnrecoverableError(
        `The job is not valid: ${z.prettifyError(parsed.error).replace(/\s+/g, " ")}`,
      );
    const { task, agent, trial } = parsed.data;
    const report = (progress: JobProgress): void =>
      void (this.stopped || job.updateProgress(progress).catch(() => undefined));
    const answer = await this.#jobRunner.perform(parsed.data, report).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    log?.(
      `${task.id} · ${agent.name} #${trial}: ${answer?.result ? (answer.result.category ?? "passed") : "stopped"}`,
    );
    if (!answer || this.#state === "over" || (!answer.result && !this.stopped)) return false;
    // If two workers did it, the first answer stands.
    const storing = redis.set(resultKey(run, id), await encode(answer), "EX", KEPT_SECONDS, "NX");
    await (signal.aborted ? atMost(5000, storing) : storing);
    return true;
  }
}
