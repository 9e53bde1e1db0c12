import type { ExecOptions, Workspace } from "@patchproof/workspace";

/** A workspace as a driver gets it, so that a driver which does not stop can be cut off from it. */
export class LentWorkspace {
  readonly workspace: Workspace;
  readonly #pending = new Set<Promise<unknown>>();
  #commands = new AbortController();
  #takenBack = false;

  constructor(real: Workspace) {
    const stoppable = (options: ExecOptions = {}): ExecOptions => ({
      ...options,
      signal: AbortSignal.any([this.#commands.signal, ...(options.signal ? [options.signal] : [])]),
    });
    const commands: Pick<Workspace, "exec" | "start"> = {
      exec: (command, options) => real.exec(command, stoppable(options)),
      start: async (command, options) => {
        const started = await real.start(command, stoppable(options));
        void this.#track(started.ended);
        return started;
      },
    };
    this.workspace = new Proxy(real, {
      get: (_, key): unknown => {
        const member: unknown = key === "exec" || key === "start" ? commands[key] : Reflect.get(real, key);
        if (typeof member !== "function" || key in Object.prototype) return member;
        // A call that failed at once would let a driver's loop spin, or reject with nobody listening.
        return (...args: unknown[]) =>
          this.#takenBack
            ? new Promise(() => undefined)
            : this.#track(Promise.resolve(member.apply(real, args)));
      },
    });
  }

  /** Ends the commands that run now. Later ones still start, so that the driver can tidy up. */
  endCommands(): void {
    this.#commands.abort();
    this.#commands = new AbortController();
  }

  /** Resolves when nothing of the driver's is at work in it, or ever will be. */
  async takeBack(): Promise<void> {
    this.#takenBack = true;
    this.#commands.abort();
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
  }

  #track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#pending.delete(work);
    this.#pending.add(work);
    work.then(forget, forget);
    return work;
  }
}
