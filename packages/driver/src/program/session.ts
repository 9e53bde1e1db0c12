import { join } from "node:path";
import type { Readable } from "node:stream";
import { type CommandResult, explainResult } from "@patchproof/command-runner";
import type { ExecOptions } from "@patchproof/workspace";
import type { DriverContext, DriverResult, DriverTask } from "../types.js";
import { Variants } from "../variants/variants.js";
import { EventStream } from "./events.js";
import { type Ending, requestFailure } from "./failures.js";
import { LineSplitter } from "./lines.js";
import type { ProgramSettings } from "./settings.js";

/** How long a program may stay alive after it has said that it is done. */
const LINGER_MS = 5000;

type Figures = Pick<DriverResult, "programVersion" | "model" | "turns" | "tokens" | "cost">;

export interface Launch {
  readonly settings: ProgramSettings;
  /** The program, and any arguments that are part of its name. */
  readonly command: readonly string[];
  /** Its credential, and the variables that its settings give it. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly secrets: readonly string[];
  /** What it may see and reach. */
  readonly access: Pick<ExecOptions, "network" | "mounts" | "showProgram" | "inheritHome">;
}

interface StartOptions {
  readonly stdin: string | Readable;
  /** The agent's own `env` beats these. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** For a program that can be stopped gently only by another signal than SIGTERM. */
  readonly stopSignal?: NodeJS.Signals;
  /** For a program that is never silent for long while it is well. The agent's own limit beats it. */
  readonly idleTimeoutMs?: number;
  /** Each line of stdout, not redacted. */
  readonly onLine?: (line: string) => unknown;
  readonly onErrorLine?: (line: string) => void;
}

/** One run of an agent program: its process, its events, its figures, and the limits that it does not keep itself. */
export class Session {
  readonly task: DriverTask;
  readonly launch: Launch;
  readonly events: EventStream;
  readonly variants: Variants;
  /** Set while the program waits to try its provider again. If time runs out then, this is the cause. */
  waitingOn: Ending | undefined;
  /** Set it when the model has answered in a way that shows in no event, such as with a refusal. */
  answered = false;
  readonly #context: DriverContext;
  readonly #stopper = new AbortController();
  #figures: Figures = {};
  #stopped: Ending | undefined;
  #finished: Ending | undefined;
  #linger: NodeJS.Timeout | undefined;

  constructor(task: DriverTask, context: DriverContext, launch: Launch, variants = new Variants()) {
    this.task = task;
    this.launch = launch;
    this.variants = variants;
    this.events = new EventStream((event) => {
      variants.sawEvent(event);
      context.emit(event);
    }, launch.secrets);
    this.#context = context;
  }

  /** Runs the program in the workspace, and resolves when it and all that it started are gone. */
  async start(argv: readonly string[], options: StartOptions): Promise<CommandResult> {
    const { workspace, limits } = this.task;
    const { signal, outputDir } = this.#context;
    const { onLine, onErrorLine } = options;
    const errorLines = new LineSplitter();
    const lines = new LineSplitter();
    const deliver = async (batch: Iterable<string>): Promise<void> => {
      for (const line of batch) await onLine?.(line);
    };
    const result = await workspace.exec(argv, {
      stdin: options.stdin,
      env: { ...options.env, ...this.launch.env },
      secrets: this.launch.secrets,
      ...this.launch.access,
      timeoutMs: limits.timeoutMs,
      idleTimeoutMs: limits.idleTimeoutMs ?? options.idleTimeoutMs,
      signal: AbortSignal.any([signal, this.#stopper.signal]),
      stopSignal: options.stopSignal,
      stdoutFile: outputDir && join(outputDir, "transcript.log"),
      stderrFile: outputDir && join(outputDir, "stderr.log"),
      onStderr: onErrorLine && ((chunk) => [...errorLines.push(chunk)].forEach(onErrorLine)),
      onStdout: onLine && ((chunk) => deliver(lines.push(chunk))),
    });
    await deliver(lines.end());
    return result;
  }

  /** What a short command prints, with the variables and the view that the program has. */
  async ask(argv: readonly string[], env: StartOptions["env"] = {}): Promise<string> {
    const { stdout } = await this.task.workspace.exec(argv, {
      env: { ...env, ...this.launch.env },
      ...this.launch.access,
      maxMemoryBytes: 32 * 1024 * 1024,
      timeoutMs: 30_000,
    });
    return stdout.text;
  }

  /** Adds what was in force. Until the model has answered, nothing could be. */
  async withVariants(result: DriverResult): Promise<DriverResult> {
    const found = this.hasWorked ? await this.variants.settle(this.task.workspace) : [];
    const variants = found.map((each) =>
      each.detail ? { ...each, detail: this.events.clean(each.detail) } : each,
    );
    return variants.length > 0 ? { ...result, variants } : result;
  }

  /** Running totals, each in place of the last. */
  report(figures: Figures): void {
    const known = Object.entries(figures as Record<string, unknown>).filter(
      ([, value]) => value !== undefined,
    );
    this.#figures = { ...this.#figures, ...Object.fromEntries(known) };
  }

  /** Whether the model has answered at all. Until it has, nothing that goes wrong is the agent's doing. */
  get hasWorked(): boolean {
    return this.answered || !this.events.isEmpty || Boolean(this.#figures.turns);
  }

  /** What a failed request comes down to, at this point of the work. `text` is the program's, never the model's. */
  failure(status: number | undefined, text: string): Ending {
    return requestFailure(status, text, this.hasWorked);
  }

  /** Call it when the program is about to repeat a request, which shows that it takes the trouble for its provider's. */
  retrying(status: number | undefined, text: string): Ending {
    const cause = requestFailure(status, text, true);
    return (this.waitingOn =
      cause.stopReason === "crash" ? { ...cause, stopReason: "provider_error" } : cause);
  }

  warn(text: string): void {
    this.#context.warn?.(this.events.clean(text));
  }

  /** For a program without a turn limit of its own: call it when a turn begins. */
  holdToTurns(turn: number): void {
    const { maxTurns } = this.task.limits;
    if (turn > maxTurns)
      this.stop({ stopReason: "turn_limit", summary: `The agent reached its limit of ${maxTurns} turns.` });
  }

  /** For a program without a cost limit of its own: call it when more work begins. */
  holdToCost(): void {
    const { maxCost = Infinity } = this.launch.settings;
    if ((this.#cost()?.usd ?? 0) > maxCost)
      this.stop({ stopReason: "cost_limit", summary: `The agent reached its limit of $${maxCost}.` });
  }

  /** Whether it has been told to end. It may take a moment over that, and should be allowed nothing more. */
  get isStopping(): boolean {
    return this.#stopper.signal.aborted || this.#context.signal.aborted;
  }

  /** Ends the program now, for this reason. */
  stop(ending: Ending): void {
    if (!this.#finished) this.#stopped ??= ending;
    this.#stopper.abort();
  }

  /** The program's own last word on how it went. It is given a moment to exit. */
  finish(ending: Ending): void {
    this.#finished = ending;
    this.#linger ??= setTimeout(() => this.#stopper.abort(), LINGER_MS).unref();
  }

  /** Call it when a program that had finished takes up work again. */
  resume(): void {
    clearTimeout(this.#linger);
    this.#linger = this.#finished = this.waitingOn = undefined;
  }

  /** `otherwise` is the ending of a program that exited without a last word. */
  conclude(exit: CommandResult, otherwise?: Ending): DriverResult {
    clearTimeout(this.#linger);
    this.events.flush();
    const ending = this.#endingOf(exit, otherwise);
    const summary = this.events.clean(ending.summary || this.events.lastMessage);
    const cost = this.#cost();
    return {
      ...ending,
      summary,
      home: this.launch.settings.home ?? "isolated",
      network: this.launch.access.network || !this.task.workspace.confined ? "open" : "loopback",
      ...this.#figures,
      ...(cost && { cost }),
    };
  }

  #endingOf(exit: CommandResult, otherwise: Ending | undefined): Ending {
    const { outcome } = exit;
    // Its stdout is a stream of events, which would explain nothing.
    const summary = `The agent ${explainResult({ ...exit, stdout: { ...exit.stdout, text: "" } }, 6)}`;
    if (this.#stopped) return this.#stopped;
    const { signal } = this.#context;
    const outOfTime = signal.reason instanceof DOMException && signal.reason.name === "TimeoutError";
    if (outOfTime && this.waitingOn) return this.waitingOn;
    if (signal.aborted) return { stopReason: "cancelled", summary };
    if (outcome.kind === "timed_out" && this.#finished?.stopReason !== "completed") {
      return this.waitingOn ?? { stopReason: "time_limit", summary };
    }
    // 126 and 127 are a shell's way to say that it could not start a program; ours, if nothing else was printed.
    const onlyComplaint = exit.stdout.bytes === 0 && !exit.stderr.text.trim().includes("\n");
    const shellFailed = outcome.kind === "exited" && [126, 127].includes(outcome.exitCode) && onlyComplaint;
    if (outcome.kind === "spawn_failed" || shellFailed) return { stopReason: "not_installed", summary };
    return this.#finished ?? otherwise ?? { stopReason: "crash", summary };
  }

  #cost(): DriverResult["cost"] {
    const { cost, tokens } = this.#figures;
    const { prices } = this.launch.settings;
    // A program's estimate comes from its own price list, which knows neither a gateway nor a discount.
    if (cost?.estimated === false || !prices || !tokens) return cost;
    const { input, cached, output } = tokens;
    const usd =
      (input - cached) * prices.input + cached * (prices.cached ?? prices.input) + output * prices.output;
    return { usd: usd / 1e6, estimated: true };
  }
}
