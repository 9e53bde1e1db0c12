import { join } from "node:path";
import { type Command, explainResult, formatCommand, succeeded } from "@patchproof/command-runner";
import type { ExecOptions, Workspace } from "@patchproof/workspace";
import type { GraderOptions } from "./types.js";

export const DEFAULT_TIMEOUT_MS = 10 * 60_000;

export function limitsOf(
  phase: string,
  options: GraderOptions,
): { timeoutMs: number; signal?: AbortSignal; secrets: readonly string[]; logFile?: string } {
  const { commandTimeoutMs = DEFAULT_TIMEOUT_MS, signal, logDir, secrets = [] } = options;
  return { timeoutMs: commandTimeoutMs, signal, secrets, logFile: logDir && join(logDir, `${phase}.log`) };
}

export async function inPhase<T>(name: string, options: GraderOptions, work: () => Promise<T>): Promise<T> {
  options.signal?.throwIfAborted();
  const value = await (options.phase ? options.phase(name, work) : work());
  // A command that was cancelled has failed, but says nothing about the code.
  options.signal?.throwIfAborted();
  return value;
}

export interface Problem {
  /** The command, how it ended and the gist of its output. */
  readonly summary: string;
  readonly output: string;
}

/** Runs the commands up to the first that fails. */
export async function runCommands(
  workspace: Workspace,
  phase: "install" | "build",
  commands: readonly Command[],
  options: GraderOptions,
  exec: ExecOptions = {},
): Promise<Problem | undefined> {
  if (commands.length === 0) return undefined;
  const { logFile, ...limits } = limitsOf(phase, options);
  const env = { CI: "true", ...exec.env };
  const secrets = [...limits.secrets, ...(exec.secrets ?? [])];
  return inPhase(phase, options, async () => {
    for (const command of commands) {
      const result = await workspace.exec(command, {
        ...exec,
        ...limits,
        env,
        secrets,
        stdoutFile: logFile,
        stderrFile: logFile,
      });
      if (succeeded(result)) continue;
      const summary = `\`${label(command)}\` ${explainResult(result).replaceAll(`${workspace.root}/`, "")}`;
      return { summary, output: result.stdout.text + result.stderr.text };
    }
    return undefined;
  });
}

/** The command without the shell that wraps it, or its flags. */
function label(command: Command): string {
  const script =
    Array.isArray(command) && command.at(-2) === "-c" ? String(command.at(-1)) : formatCommand(command);
  return (script.trim().split("\n").at(-1) ?? "").replace(/^(\w+=\w+ )+| --.*/g, "");
}

export async function discard(disposable: Pick<Workspace, "dispose">, options: GraderOptions): Promise<void> {
  const cleanup = await disposable.dispose();
  if (!cleanup.removed) options.onWarning?.(cleanup.reason);
}
