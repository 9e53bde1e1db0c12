import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import type { SpawnedProcess } from "@anthropic-ai/claude-agent-sdk";
import type { CommandResult } from "@patchproof/command-runner";
import { IDLE_TIMEOUT_MS } from "@patchproof/driver-cli/internal";
import type { Session } from "@patchproof/driver/kit";

/** A command in the workspace, in the shape of the child process that the SDK would otherwise start itself. */
export class WorkspaceProcess extends EventEmitter implements SpawnedProcess {
  readonly stdin = new PassThrough();
  readonly stdout = new PassThrough();
  readonly exit: Promise<CommandResult>;
  killed = false;
  exitCode: number | null = null;
  readonly #session: Session;

  constructor(session: Session, argv: readonly string[], env: Record<string, string | undefined>) {
    super();
    this.#session = session;
    const onLine = (line: string): unknown => this.stdout.destroyed || this.stdout.write(`${line}\n`);
    const running = session.start(argv, {
      stdin: this.stdin,
      env,
      stopSignal: "SIGINT",
      idleTimeoutMs: IDLE_TIMEOUT_MS,
      onLine,
    });
    this.exit = running.then((result) => {
      this.exitCode = result.outcome.kind === "exited" ? result.outcome.exitCode : 1;
      this.stdout.end();
      this.emit("exit", this.exitCode, null);
      return result;
    });
  }

  kill(): boolean {
    this.killed = true;
    if (this.exitCode === null)
      this.#session.stop({ stopReason: "crash", summary: "The SDK ended its program." });
    return true;
  }
}
