import type { Assignment, OpenPool, PoolContext } from "@patchproof/evaluation/internal";
import type { Result } from "@patchproof/report";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { Dispatcher } from "./dispatcher.js";
import { jobIdOf } from "./jobs.js";
import { KnownWorkers } from "./known-workers.js";
import {
  type Heartbeat,
  HEARTBEAT_MS,
  PREFIX,
  presenceSchema,
  progressSchema,
  PROTOCOL,
  resultKey,
} from "./protocol.js";
import { announce, atMost, keysOf, listen, type Server } from "./redis.js";

/** How long workers get to stop their agents and send what those did. */
const GRACE_MS = 15_000;

/** One run's side of the queue. It alone writes to the run folder. */
export class Coordinator implements OpenPool {
  readonly #server: Server;
  readonly #redis: Redis;
  readonly #run: PoolContext;
  readonly #queue: Queue;
  readonly #events: QueueEvents;
  readonly #workers: KnownWorkers;
  readonly #dispatcher: Dispatcher;
  /** The jobs that a killed start left, and that nobody has asked for yet. */
  readonly #left = new Set<string>();
  readonly #giveUps = new Set<() => void>();
  #listener: Redis | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stoppedAt: number | undefined;

  constructor(server: Server, redis: Redis, run: PoolContext) {
    [this.#server, this.#redis, this.#run] = [server, redis, run];
    const options = { connection: redis, prefix: PREFIX };
    // The connection tells of its own troubles.
    this.#queue = new Queue(run.id, { ...options, streams: { events: { maxLen: 1000 } } }).on(
      "error",
      () => undefined,
    );
    this.#events = new QueueEvents(run.id, options).on("error", () => undefined);
    this.#workers = new KnownWorkers(run, server.name);
    this.#dispatcher = new Dispatcher(redis, this.#queue, this.#workers, run);
  }

  async start(): Promise<this> {
    for (const key of await keysOf(this.#redis, this.#run.id))
      for (const id of /job-\w+$/.exec(key) ?? []) this.#left.add(id);
    const wake = ({ jobId }: { jobId: string }): void => this.#dispatcher.waiting.get(jobId)?.wake?.();
    this.#events.on("completed", wake).on("failed", wake);
    this.#events.on("stalled", ({ jobId }) =>
      this.#dispatcher.waiting
        .get(jobId)
        ?.assignment.onWarning("Its worker fell silent, so it was started again."),
    );
    this.#events.on("progress", ({ jobId, data }) => {
      const [assignment, { activity, slowDownMs } = {}] = [
        this.#dispatcher.waiting.get(jobId)?.assignment,
        progressSchema.safeParse(data).data,
      ];
      if (activity !== undefined) assignment?.onActivity(activity);
      if (slowDownMs !== undefined) assignment?.throttle.slowDown(slowDownMs);
    });
    this.#listener = await listen(this.#server, this.#run.id, presenceSchema, (worker) =>
      this.#workers.hear(worker),
    );
    this.#timer = setInterval(() => this.#tick(), HEARTBEAT_MS);
    this.#tick();
    return this;
  }

  hasBegun(attempt: Pick<Assignment, "folder" | "fingerprint">): boolean {
    return this.#left.has(jobIdOf(attempt));
  }

  run(assignment: Assignment): Promise<Result | undefined> {
    const { promise: givenUp, giveUp } = abandonment();
    this.#giveUps.add(giveUp);
    const dispatch = (): Promise<Result | undefined> => this.#dispatcher.dispatch(assignment);
    const work = this.#left.delete(jobIdOf(assignment))
      ? assignment.throttle.run(dispatch)
      : assignment.throttle.run(
          async () => (assignment.mayStart() ? dispatch() : undefined),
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
    this.#dispatcher.closed = true;
    clearInterval(this.#timer);
    for (const { wake } of this.#dispatcher.waiting.values()) wake?.();
    await atMost(this.#redis.status === "ready" ? GRACE_MS : 0, this.#clear());
    await atMost(1000, Promise.all([this.#events.close(), this.#queue.close()]));
    for (const connection of [this.#listener, this.#redis]) connection?.disconnect();
  }

  async #clear(): Promise<void> {
    await this.#say("over");
    // They are paid for, and a later start with other filters may want them.
    const kept = new Set(Array.from(this.#left, (id) => resultKey(this.#run.id, id)));
    const keys = (await keysOf(this.#redis, this.#run.id)).filter((key) => !kept.has(key));
    if (keys.length > 0) await this.#redis.unlink(keys);
  }

  #tick(): void {
    const now = performance.now();
    if (this.#run.signal.aborted && this.#stoppedAt === undefined) {
      this.#stoppedAt = now;
      for (const { wake } of this.#dispatcher.waiting.values()) wake?.();
    }
    const reachable = this.#redis.status === "ready";
    if (this.#stoppedAt !== undefined && (!reachable || now - this.#stoppedAt > GRACE_MS))
      for (const giveUp of this.#giveUps) giveUp();
    if (reachable) this.#workers.count();
    void this.#say(this.#stoppedAt === undefined ? "going" : "stopping");
  }

  #say(state: Heartbeat["state"]): Promise<void> {
    return announce(this.#redis, this.#server, "runs", {
      protocol: PROTOCOL,
      run: this.#run.id,
      state,
    } satisfies Heartbeat);
  }
}

function abandonment(): { promise: Promise<undefined>; giveUp: () => void } {
  let giveUp = (): void => undefined;
  const promise = new Promise<undefined>((resolve) => (giveUp = () => resolve(undefined)));
  return { promise, giveUp };
}
