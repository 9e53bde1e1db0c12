import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

/** How many of one agent work at a time. A rate limit halves that for the rest of the run, and holds all of them back. */
export class AgentThrottle {
  readonly #limit: LimitFunction;
  #notBefore = 0;

  constructor(concurrency = Infinity) {
    this.#limit = pLimit(concurrency);
  }

  run<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.#limit(async () => {
      while (this.#notBefore > performance.now())
        await sleep(this.#notBefore - performance.now(), undefined, { signal });
      signal?.throwIfAborted();
      return work();
    });
  }

  slowDown(waitMs: number): void {
    // Those that were refused together count as one refusal.
    if (this.#notBefore <= performance.now())
      this.#limit.concurrency = Math.max(
        1,
        Math.floor(Math.min(this.#limit.concurrency, this.#limit.activeCount + 1) / 2),
      );
    this.#notBefore = Math.max(this.#notBefore, performance.now() + waitMs);
  }
}
