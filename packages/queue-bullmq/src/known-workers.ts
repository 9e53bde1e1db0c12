import type { PoolContext } from "@patchproof/evaluation/internal";
import type { Result } from "@patchproof/report";
import { type Presence, PROTOCOL } from "./protocol.js";

/** A worker that has not answered for this long is not counted on. */
const SILENCE_MS = 4000;

export const noWorker = (server: string): string =>
  `No worker is listening. Waiting for one: \`patchproof worker --queue ${server}\`.`;

/** What a coordinator knows of its workers: how much they can take, and whether they agree. */
export class KnownWorkers {
  readonly #run: PoolContext;
  readonly #server: string;
  readonly #present = new Map<string, { name: string; slots: number; at: number }>();
  readonly #baselines = new Map<string, NonNullable<Result["worker"]>>();
  readonly #strangers = new Set<string>();
  #lastCapacityAt = performance.now();
  #told = false;

  constructor(run: PoolContext, server: string) {
    this.#run = run;
    this.#server = server;
    for (const result of run.results) this.#remember(result);
  }

  hear({ protocol, id, name, slots }: Presence): void {
    if (protocol === PROTOCOL) this.#present.set(id, { name, slots, at: performance.now() });
    else if (!this.#strangers.has(id)) {
      this.#strangers.add(id);
      this.#run.notify(
        `The worker ${name} has protocol ${protocol}, and this is ${PROTOCOL}. Install the same release on both.`,
      );
    }
    this.count();
  }

  count(): void {
    const now = performance.now();
    let capacity = 0;
    for (const [id, { slots, at }] of this.#present) {
      if (now - at > SILENCE_MS) this.#present.delete(id);
      else capacity += slots;
    }
    this.#run.setCapacity(capacity);
    if (capacity > 0) [this.#lastCapacityAt, this.#told] = [now, false];
    else if (!this.#told && now - this.#lastCapacityAt > SILENCE_MS) {
      this.#told = true;
      this.#run.notify(noWorker(this.#server));
    }
  }

  hasOthersThan(names: readonly string[]): boolean {
    return [...this.#present.values()].some(({ name, slots }) => slots > 0 && !names.includes(name));
  }

  /** Warns when this result's worker found other tests to count than the first one did. */
  review(result: Result): void {
    const [first, { worker }] = [this.#remember(result), result];
    if (!first || worker?.baseline === undefined || first.baseline === worker.baseline) return;
    const sides = [first, worker].map(
      ({ name, toolchain, baseline = "" }) => `${name} (${toolchain}) has ${baseline}`,
    );
    this.#run.warn(`${result.taskId}: Workers disagree on its baseline: ${sides.join("; ")}.`);
  }

  #remember({ taskId, taskFingerprint = "", worker }: Result): Result["worker"] {
    const key = `${taskFingerprint} ${taskId}`;
    if (worker?.baseline !== undefined && !this.#baselines.has(key)) this.#baselines.set(key, worker);
    return this.#baselines.get(key);
  }
}
