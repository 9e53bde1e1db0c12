import { isAbsolute } from "node:path";
import { isPatchproofError } from "@patchproof/errors";
import { type PoolContext, toFailure } from "@patchproof/evaluation/internal";
import { fingerprintOf } from "@patchproof/storage";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Redis } from "ioredis";
import { sendBundle } from "./bundle.js";
import { bundleKey, type JobData } from "./protocol.js";

type Bundle = NonNullable<JobData["bundle"]>;

/** The bundles of one run. Each is sent once, and again only if Redis has lost it. */
export class Bundles {
  readonly #redis: Redis;
  readonly #run: PoolContext;
  readonly #sent = new Map<string, Promise<Bundle | Failure>>();

  constructor(redis: Redis, run: PoolContext) {
    [this.#redis, this.#run] = [redis, run];
  }

  /** Undefined for a repository that workers fetch themselves. */
  async of(source: string): Promise<Bundle | Failure | undefined> {
    const path = source.replace(/^file:\/\//, "");
    if (!isAbsolute(path)) return undefined;
    const earlier = this.#sent.get(source);
    const known = await earlier;
    if (known && (isFailure(known) || (await this.#redis.exists(bundleKey(this.#run.id, known.id)))))
      return known;
    if (this.#sent.get(source) === earlier) this.#sent.set(source, this.#send(source, path));
    return this.#sent.get(source);
  }

  async #send(source: string, path: string): Promise<Bundle | Failure> {
    const { tasks, id: run, signal } = this.#run;
    // A solution that is made from patches or from `tests` is made on the worker too.
    const commits = tasks
      .filter(({ task }) => task.repo.source === source)
      .flatMap(({ outcome: { grading, solution } }) => [
        grading.base,
        ...(solution === undefined ? [] : [solution]),
      ]);
    const id = fingerprintOf([source, commits]);
    try {
      return {
        id,
        shallow: await sendBundle(this.#redis, bundleKey(run, id), path, [...new Set(commits)], signal),
      };
    } catch (error) {
      if (!isPatchproofError(error)) throw error;
      return toFailure(error, "The repository cannot be sent to the workers");
    }
  }
}
