import { mayStartAgent, resolveMode } from "./mode.js";

const POLL_MS = 250;

interface Switches {
  readonly signal?: AbortSignal;
  readonly killSwitch?: () => unknown;
}

/** Ends a run early: when the caller aborts, when the kill switch comes on, or on a fault of ours. */
export class StopController {
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();
  readonly #options: Switches;
  readonly #timer: NodeJS.Timeout;

  constructor(options: Switches) {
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
