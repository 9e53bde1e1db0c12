import pLimit, { type LimitFunction } from "p-limit";

/** One candidate's way through the steps that load the machine. */
export interface Turn {
  /** Starts a phase once the candidate may. */
  run<T>(phase: string, work: () => Promise<T>): Promise<T>;
  end(): void;
}

/**
 * Lets later candidates install while earlier ones run their tests. An install mostly waits for the network, and
 * candidates that wait for the same one cost nothing.
 */
export class Turns {
  readonly #installs: LimitFunction;
  readonly #tests: LimitFunction;

  constructor(concurrency: number) {
    this.#installs = pLimit(concurrency + 1);
    this.#tests = pLimit(concurrency);
  }

  /** A candidate keeps its place from its first run of tests to its last, so that the next ones profit from what it shows. */
  take(): Turn {
    let place: Promise<() => void> | undefined;
    // It resolves to the function that gives the place up.
    const enter = (): Promise<() => void> =>
      new Promise((entered) => void this.#tests(() => new Promise<void>(entered)));
    return {
      run: async (phase, work) => {
        if (phase.startsWith("baseline")) await (place ??= enter());
        return phase === "install" ? this.#installs(work) : work();
      },
      end: () => void place?.then((leave) => leave()),
    };
  }
}
