import { isAbsolute, join } from "node:path";
import { fingerprintOf } from "@patchproof/attempt";
import { describeError, isPatchproofError } from "@patchproof/errors";
import {
  type Assignment,
  type OpenPool,
  type PoolContext,
  resultOf,
  toFailure,
} from "@patchproof/evaluation/internal";
import { fail, type Failure, type Result } from "@patchproof/report";
import { taskFolder } from "@patchproof/report/internal";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { sendBundle } from "./bundle.js";
import { decode, unpack } from "./files.js";
import { Fleet } from "./fleet.js";
import { toJob } from "./jobs.js";
import {
  type Beat,
  BEAT_MS,
  bundleKey,
  type JobData,
  PREFIX,
  presenceSchema,
  progressSchema,
  PROTOCOL,
  resultKey,
} from "./protocol.js";
import { announce, atMost, listen, type Server } from "./redis.js";

/** Events only wake the coordinator early. It looks for itself this often, so none that is lost matters. */
const LOOK_MS = 3000;
/** How long workers get to stop their agents and send what those did. */
const GRACE_MS = 15_000;

interface Waiting {
  readonly assignment: Assignment;
  wake?: () => void;
}

/** One run's side of the queue. It alone writes to the run folder. */
export class Coordinator implements OpenPool {
  readonly #server: Server;
  readonly #redis: Redis;
  readonly #run: PoolContext;
  readonly #queue: Queue;
  readonly #events: QueueEvents;
  readonly #fleet: Fleet;
  readonly #waiting = new Map<string, Waiting>();
  readonly #bundles = new Map<string, Promise<NonNullable<JobData["bundle"]>>>();
  /** The tasks whose own files a worker has sent. */
  readonly #stored = new Set<Assignment["task"]>();
  readonly #giveUps = new Set<() => void>();
  #listener: Redis | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stoppedAt: number | undefined;
  #closed = false;

  constructor(server: Server, redis: Redis, run: PoolContext) {
    [this.#server, this.#redis, this.#run] = [server, redis, run];
    const options = { connection: redis, prefix: PREFIX };
    // The connection tells of its own troubles.
    this.#queue = new Queue(run.id, { ...options, streams: { events: { maxLen: 1000 } } }).on(
      "error",
      () => undefined,
    );
    this.#events = new QueueEvents(run.id, options).on("error", () => undefined);
    this.#fleet = new Fleet(run, server.name);
  }

  async start(): Promise<this> {
    const wake = ({ jobId }: { jobId: string }): void => this.#waiting.get(jobId)?.wake?.();
    this.#events.on("completed", wake).on("failed", wake);
    this.#events.on("stalled", ({ jobId }) =>
      this.#waiting.get(jobId)?.assignment.onWarning("Its worker fell silent, so it was started again."),
    );
    this.#events.on("progress", ({ jobId, data }) => {
      const [assignment, { activity, slowDownMs } = {}] = [
        this.#waiting.get(jobId)?.assignment,
        progressSchema.safeParse(data).data,
      ];
      if (activity !== undefined) assignment?.onActivity(activity);
      if (slowDownMs !== undefined) assignment?.pace.slowDown(slowDownMs);
    });
    this.#listener = await listen(this.#server, this.#run.id, presenceSchema, (worker) =>
      this.#fleet.hear(worker),
    );
    this.#timer = setInterval(() => this.#tick(), BEAT_MS);
    this.#tick();
    return this;
  }

  run(assignment: Assignment): Promise<Result | undefined> {
    const { promise: givenUp, giveUp } = abandonment();
    this.#giveUps.add(giveUp);
    const work = assignment.pace.run(
      async () => (assignment.mayStart() ? this.#dispatch(assignment) : undefined),
      this.#run.signal,
    );
    return Promise.race([work, givenUp])
      .catch((error: unknown) => {
        if (!this.#run.signal.aborted) throw error;
        return undefined;
      })
      .finally(() => this.#giveUps.delete(giveUp));
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    for (const { wake } of this.#waiting.values()) wake?.();
    await atMost(this.#redis.status === "ready" ? GRACE_MS : 0, this.#clear());
    await atMost(1000, Promise.all([this.#events.close(), this.#queue.close()]));
    for (const connection of [this.#listener, this.#redis]) connection?.disconnect();
  }

  async #clear(): Promise<void> {
    await this.#say("over");
    for await (const keys of this.#redis.scanStream({
      match: `${PREFIX}:${this.#run.id}:*`,
      count: 1000,
    }) as AsyncIterable<string[]>)
      if (keys.length > 0) await this.#redis.unlink(keys);
  }

  #tick(): void {
    const now = performance.now();
    if (this.#run.signal.aborted && this.#stoppedAt === undefined) {
      this.#stoppedAt = now;
      for (const { wake } of this.#waiting.values()) wake?.();
    }
    const reachable = this.#redis.status === "ready";
    if (this.#stoppedAt !== undefined && (!reachable || now - this.#stoppedAt > GRACE_MS))
      for (const giveUp of this.#giveUps) giveUp();
    if (reachable) this.#fleet.count();
    void this.#say(this.#stoppedAt === undefined ? "going" : "stopping");
  }

  #say(state: Beat["state"]): Promise<void> {
    return announce(this.#redis, this.#server, "runs", {
      protocol: PROTOCOL,
      run: this.#run.id,
      state,
    } satisfies Beat);
  }

  /** The job's id comes from the attempt, so a resumed run finds the job, or the result, that a killed one left. */
  async #dispatch(assignment: Assignment): Promise<Result | undefined> {
    const id = `job-${fingerprintOf([assignment.folder, assignment.fingerprint])}`;
    const key = resultKey(this.#run.id, id);
    const waiting: Waiting = { assignment };
    const failed = (failure: Failure): Result => resultOf(assignment.task, failure, assignment);
    this.#waiting.set(id, waiting);
    try {
      while (!this.#closed) {
        const woken = new Promise<void>((wake) => (waiting.wake = wake));
        // The state first: a worker stores its answer before it completes the job.
        const [state, answer] = await Promise.all([this.#queue.getJobState(id), this.#redis.getBuffer(key)]);
        const stored = answer ?? (state === "completed" ? await this.#redis.getBuffer(key) : null);
        if (stored) {
          const result = await this.#accept(assignment, stored);
          await this.#forget(id);
          // With no result, it was stopped: now, or at an earlier start.
          if (result ?? !assignment.mayStart()) return result;
          continue;
        }
        if (state === "failed") {
          const reason = (await this.#queue.getJob(id))?.failedReason ?? "";
          await this.#forget(id);
          return failed(
            fail(
              "other",
              "environment",
              `No worker could finish it: ${reason}`,
              "See the workers' output. --resume tries it again.",
            ),
          );
        }
        if (state !== "active" && !assignment.mayStart() && (await this.#queue.remove(id)) === 1)
          return undefined;
        if (state === "completed") await this.#queue.remove(id);
        if (state === "unknown" || state === "completed") {
          const bundle = await this.#bundleFor(assignment).catch((error: unknown) => {
            if (!isPatchproofError(error)) throw error;
            return toFailure(error, "The repository cannot be sent to the workers");
          });
          if (bundle && "passed" in bundle) return this.#run.signal.aborted ? undefined : failed(bundle);
          const options = { jobId: id, attempts: 3, backoff: { type: "exponential", delay: 1000 } };
          await this.#queue.add(
            "attempt",
            await toJob(assignment, this.#run, { bundle, wantsTask: !this.#stored.has(assignment.task) }),
            options,
          );
          assignment.onActivity("queued");
        }
        await atMost(this.#run.signal.aborted ? BEAT_MS : LOOK_MS, woken);
      }
      return undefined;
    } finally {
      this.#waiting.delete(id);
    }
  }

  async #accept(assignment: Assignment, stored: Buffer): Promise<Result | undefined> {
    const { task, folder, fingerprint, agent, trial } = assignment;
    const answer = await decode(stored).catch((error: unknown) =>
      fail("other", "harness", `A worker's answer cannot be read: ${describeError(error)}`),
    );
    if ("passed" in answer) return resultOf(task, answer, assignment);
    if (!this.#stored.has(task)) {
      if ("task.json" in answer.task) this.#stored.add(task);
      await unpack(join(this.#run.dir, taskFolder(task.task.id)), answer.task);
    }
    await unpack(join(this.#run.dir, folder), answer.attempt);
    for (const warning of answer.warnings) this.#run.warn(warning);
    if (!answer.result) return undefined;
    const result = {
      ...{ ...answer.result, ...task.facts, taskId: task.task.id, agent: agent.name, trial },
      ...(answer.result.folder !== undefined && { folder, fingerprint }),
    };
    this.#fleet.review(result);
    return result;
  }

  async #forget(id: string): Promise<void> {
    await Promise.all([this.#queue.remove(id), this.#redis.unlink(resultKey(this.#run.id, id))]);
  }

  /** Sent once for a repository, and again only if Redis has lost it. */
  async #bundleFor({ task: { task } }: Assignment): Promise<JobData["bundle"]> {
    const { source } = task.repo;
    const path = source.replace(/^file:\/\//, "");
    if (!isAbsolute(path)) return undefined;
    const earlier = this.#bundles.get(source);
    const known = await earlier;
    if (known && (await this.#redis.exists(bundleKey(this.#run.id, known.id)))) return known;
    const send = async (): Promise<NonNullable<JobData["bundle"]>> => {
      const own = this.#run.tasks.filter((other) => other.task.repo.source === source);
      const commits = own.flatMap(({ task: { imported }, outcome: { grading } }) => [
        grading.base,
        ...(imported || !grading.solution ? [] : [grading.solution.commit]),
      ]);
      const id = fingerprintOf([source, commits]);
      return {
        id,
        shallow: await sendBundle(
          this.#redis,
          bundleKey(this.#run.id, id),
          path,
          [...new Set(commits)],
          this.#run.signal,
        ),
      };
    };
    if (this.#bundles.get(source) === earlier) this.#bundles.set(source, send());
    return this.#bundles.get(source);
  }
}

function abandonment(): { promise: Promise<undefined>; giveUp: () => void } {
  let giveUp = (): void => undefined;
  const promise = new Promise<undefined>((resolve) => (giveUp = () => resolve(undefined)));
  return { promise, giveUp };
}
