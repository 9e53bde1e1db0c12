import { join } from "node:path";
import { describeError } from "@patchproof/errors";
import { type Assignment, type PoolContext, resultOf } from "@patchproof/evaluation/internal";
import { type Result, taskFolder } from "@patchproof/report";
import { fail, isFailure } from "@patchproof/verdict";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { Bundles } from "./bundles.js";
import { decode, unpack } from "./files.js";
import { jobIdOf, toJob } from "./jobs.js";
import type { KnownWorkers } from "./known-workers.js";
import { type Answer, HEARTBEAT_MS, resultKey } from "./protocol.js";
import { atMost } from "./redis.js";

/** Events only wake a dispatch early. It looks for itself this often, so none that is lost matters. */
const LOOK_MS = 3000;
/** When this many workers cannot run an attempt, the cause is taken not to be theirs. */
const MOST_REFUSALS = 3;
const RETRIES = { attempts: 3, backoff: { type: "exponential", delay: 1000 } };

interface Waiting {
  readonly assignment: Assignment;
  wake?: () => void;
}

/** Takes attempts from their job to their result. */
export class Dispatcher {
  /** By job. */
  readonly waiting = new Map<string, Waiting>();
  closed = false;
  readonly #redis: Redis;
  readonly #queue: Queue;
  readonly #workers: KnownWorkers;
  readonly #run: PoolContext;
  readonly #bundles: Bundles;
  /** The tasks whose own files a worker has sent. */
  readonly #stored = new Set<Assignment["task"]>();

  constructor(redis: Redis, queue: Queue, workers: KnownWorkers, run: PoolContext) {
    [this.#redis, this.#queue, this.#workers, this.#run] = [redis, queue, workers, run];
    this.#bundles = new Bundles(redis, run);
  }

  async dispatch(assignment: Assignment): Promise<Result | undefined> {
    const [id, waiting]: [string, Waiting] = [jobIdOf(assignment), { assignment }];
    this.waiting.set(id, waiting);
    try {
      const avoid: string[] = [];
      for (let refusal: Answer | undefined; ;) {
        const answer = (await this.#ask(id, waiting, avoid)) ?? refusal;
        const refuser = answer === refusal ? undefined : refuserOf(answer?.result);
        const passOn =
          refuser !== undefined && avoid.push(refuser) < MOST_REFUSALS && this.#workers.hasOthersThan(avoid);
        const result = answer && !passOn ? await this.#accept(assignment, answer) : undefined;
        await Promise.all([this.#queue.remove(id), this.#redis.unlink(resultKey(this.#run.id, id))]);
        // An answer with no result is from a stop: this one, or an earlier start's.
        if (result ?? (!answer || !assignment.mayStart())) return result;
        if (!passOn) continue;
        refusal = answer;
        this.#run.warn(
          `What ${refuser} cannot run is passed to other workers. ${answer.result?.reason.split("\n")[0] ?? ""}`,
        );
      }
    } finally {
      this.waiting.delete(id);
    }
  }

  /** Adds the job unless it is there, and waits. Undefined when it was taken back before any worker began. */
  async #ask(id: string, waiting: Waiting, avoid: readonly string[]): Promise<Answer | undefined> {
    const { assignment } = waiting;
    const failed = (...failure: Parameters<typeof fail>): Answer => ({
      result: resultOf(assignment.task, fail(...failure), assignment),
      warnings: [],
      attempt: {},
      task: {},
    });
    while (!this.closed) {
      const woken = new Promise<void>((wake) => (waiting.wake = wake));
      // The state first: a worker stores its answer before it completes the job.
      const state = await this.#queue.getJobState(id);
      const stored = await this.#redis.getBuffer(resultKey(this.#run.id, id));
      if (stored)
        return decode(stored).catch((error: unknown) =>
          failed("other", "harness", `A worker's answer cannot be read: ${describeError(error)}`),
        );
      if (state === "failed") {
        const reason = `No worker could finish it: ${(await this.#queue.getJob(id))?.failedReason ?? ""}`;
        return failed("other", "environment", reason, "See the workers' output. --resume tries it again.");
      }
      const unwanted = !assignment.mayStart() || (avoid.length > 0 && !this.#workers.hasOthersThan(avoid));
      if (unwanted && (state === "unknown" || (await this.#queue.remove(id)) === 1)) return undefined;
      if (state === "completed") await this.#queue.remove(id);
      if (state === "unknown" || state === "completed") {
        const bundle = await this.#bundles.of(assignment.task.task.repo.source);
        if (bundle && isFailure(bundle))
          return this.#run.signal.aborted
            ? undefined
            : failed(bundle.category, bundle.blame, bundle.reason, bundle.hint);
        const job = await toJob(assignment, this.#run, {
          bundle,
          avoid: [...avoid],
          wantsTask: !this.#stored.has(assignment.task),
        });
        await this.#queue.add("attempt", job, { jobId: id, ...RETRIES });
        assignment.onActivity("queued");
      }
      await atMost(this.#run.signal.aborted ? HEARTBEAT_MS : LOOK_MS, woken);
    }
    return undefined;
  }

  async #accept(
    { task, folder, fingerprint, agent, trial }: Assignment,
    answer: Answer,
  ): Promise<Result | undefined> {
    if (!this.#stored.has(task)) {
      if ("task.json" in answer.task) this.#stored.add(task);
      await unpack(join(this.#run.dir, taskFolder(task.task.id)), answer.task);
    }
    await unpack(join(this.#run.dir, folder), answer.attempt);
    for (const warning of answer.warnings) this.#run.warn(warning);
    if (!answer.result) return undefined;
    const result = {
      ...answer.result,
      ...task.facts,
      taskId: task.task.id,
      agent: agent.name,
      trial,
      ...(answer.result.folder !== undefined && { folder, fingerprint }),
    };
    this.#workers.review(result);
    return result;
  }
}

/** The worker, if it failed for lack of something that another may have, and before anything was spent. */
function refuserOf(result: Result | undefined): string | undefined {
  const { agentRun, blame, worker } = result ?? {};
  return (agentRun ? /^(authentication|not_installed)$/.test(agentRun.stopReason) : blame === "environment")
    ? worker?.name
    : undefined;
}
