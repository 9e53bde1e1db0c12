import { mayStartAgent, resolveMode } from "@patchproof/action-mode";
import type { RunOptions } from "./types.js";

const POLL_MS = 250;

/** Ends a run early: when the caller aborts, when the kill switch comes on, or on a fault of ours. */
export class Halt {
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();
  readonly #options: RunOptions;
  readonly #timer: NodeJS.Timeout;

  constructor(options: RunOptions) {
    this.#options = options;
    this.signal = options.signal
      ? AbortSignal.any([options.signal, this.#controller.signal])
      : this.#controller.signal;
    this.#timer = setInterval(() => this.check(), POLL_MS);
  }

  /** Whether the run has to stop, with the kill switch read afresh. */
  check(): boolean {
    const { mode } = resolveMode({ killSwitch: this.#options.killSwitch?.() });
    if (!mayStartAgent(mode)) this.stop(new Error("The kill switch was turned on."));
    return this.signal.aborted;
  }

  stop(reason: unknown): void {
    this.#controller.abort(reason);
  }

  get ending(): "interrupted" | "paused" {
    return this.#options.signal?.aborted ? "interrupted" : "paused";
  }

  release(): void {
    clearInterval(this.#timer);
  }
}

/** Waits for all, even after one has failed, so that nothing is still running when the error is thrown. */
export async function settleAll<T>(
  work: readonly Promise<T>[],
  onFailure: (error: unknown) => void,
): Promise<T[]> {
  await Promise.all(work.map((promise) => promise.catch(onFailure)));
  return Promise.all(work);
}
