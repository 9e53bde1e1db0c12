import type { Command, CommandResult } from "@patchproof/command-runner";
import type { Confinement } from "../types/sandbox.js";
import type { BackgroundProcess, ExecOptions, Workspace } from "../types/workspace.js";
import { type CommandSettings, execIn } from "./exec.js";

type SharedLoopback = Awaited<ReturnType<NonNullable<Confinement["shareLoopback"]>>>;

/** All that runs in one workspace, so that it can be ended with it. */
export class Processes {
  readonly #workspace: Workspace;
  readonly #settings: CommandSettings;
  readonly #running = new Set<BackgroundProcess>();
  /** Made for the first background process, since most workspaces never have one. */
  #loopback: Promise<SharedLoopback> | undefined;
  #confinement: Confinement | undefined;
  #closed = false;

  constructor(workspace: Workspace, settings: CommandSettings) {
    this.#workspace = workspace;
    this.#settings = settings;
    this.#confinement = settings.confinement;
  }

  run(command: Command, options: ExecOptions): BackgroundProcess {
    const own = new AbortController();
    // The workspace's folder may be another's by now.
    if (this.#closed) own.abort();
    const signal = options.signal ? AbortSignal.any([options.signal, own.signal]) : own.signal;
    const settings = { ...this.#settings, confinement: this.#confinement };
    const ended = execIn(this.#workspace, settings, command, { ...options, signal }).finally(() =>
      this.#running.delete(started),
    );
    const stop = (): Promise<CommandResult> => (own.abort(), ended);
    const started = { ended, stop };
    this.#running.add(started);
    return started;
  }

  async start(command: Command, options: ExecOptions): Promise<BackgroundProcess> {
    if (!this.#closed && !options.network) {
      this.#loopback ??= this.#settings.confinement?.shareLoopback?.();
      this.#confinement = (await this.#loopback) ?? this.#confinement;
    }
    return this.run(command, options);
  }

  /** Ends what runs, and lets nothing start afterwards. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#running].map((each) => each.stop()));
    await (await this.#loopback?.catch(() => undefined))?.close();
  }
}
