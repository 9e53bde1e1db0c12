import { onExit } from "signal-exit";
import type { ProcessTree } from "./process-tree.js";
import type { Outcome, RunOptions } from "./types.js";

// A longer delay makes Node's timers fire at once.
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Holds a running command to its limits, and ends its tree if this process exits first. */
export class Supervisor {
  readonly #tree: ProcessTree;
  readonly #options: RunOptions;
  readonly #releases: (() => void)[] = [];
  #idleTimer: NodeJS.Timeout | undefined;
  #stoppedAs: Outcome | undefined;

  constructor(tree: ProcessTree, options: RunOptions) {
    this.#tree = tree;
    this.#options = options;
    const { timeoutMs, idleTimeoutMs, signal } = options;
    if (timeoutMs !== undefined) this.#limit("hard", timeoutMs);
    if (idleTimeoutMs !== undefined) this.#idleTimer = this.#limit("idle", idleTimeoutMs);
    const abort = (): void => this.#stop({ kind: "aborted" });
    signal?.addEventListener("abort", abort);
    this.#releases.push(
      () => signal?.removeEventListener("abort", abort),
      onExit(() => void tree.signal("SIGKILL")),
    );
  }

  sawOutput(): void {
    this.#idleTimer?.refresh();
  }

  /** Call when the command's own process has ended. Kills what it left running. */
  async finish(exit: Outcome): Promise<Outcome> {
    this.#idleTimer = undefined;
    for (const release of this.#releases) release();
    await this.#tree.kill();
    return this.#stoppedAs ?? exit;
  }

  #limit(limit: "hard" | "idle", limitMs: number): NodeJS.Timeout {
    return this.#after(limitMs, () => this.#stop({ kind: "timed_out", limit, limitMs }));
  }

  #stop(outcome: Outcome): void {
    if (this.#stoppedAs) return;
    this.#stoppedAs = outcome;
    const { stopSignal = "SIGTERM", onStop } = this.#options;
    if (onStop) onStop(stopSignal);
    else this.#tree.signal(stopSignal);
    this.#after(this.#options.graceMs ?? 2000, () => this.#tree.signal("SIGKILL"));
  }

  #after(ms: number, action: () => void): NodeJS.Timeout {
    const timer = setTimeout(action, Math.min(ms, LONGEST_DELAY_MS));
    this.#releases.push(() => clearTimeout(timer));
    return timer;
  }
}
