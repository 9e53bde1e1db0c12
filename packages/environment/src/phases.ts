import { join } from "node:path";
import { type Command, explainResult, formatCommand, succeeded } from "@patchproof/command-runner";
import type { GradingTask } from "@patchproof/task";
import { runTests, type RunTestsOptions, type TestRun } from "@patchproof/test-results";
import type { ExecOptions, Workspace } from "@patchproof/workspace";
import type { PhaseOptions } from "./types.js";

export const DEFAULT_TIMEOUT_MS = 10 * 60_000;

function limitsOf(
  phase: string,
  options: PhaseOptions,
): { timeoutMs: number; signal?: AbortSignal; secrets: readonly string[]; logFile?: string } {
  const { commandTimeoutMs = DEFAULT_TIMEOUT_MS, signal, logDir, secrets = [] } = options;
  return { timeoutMs: commandTimeoutMs, signal, secrets, logFile: logDir && join(logDir, `${phase}.log`) };
}

export async function inPhase<T>(name: string, options: PhaseOptions, work: () => Promise<T>): Promise<T> {
  options.signal?.throwIfAborted();
  const value = await (options.phase ? options.phase(name, work) : work());
  // A command that was cancelled has failed, but says nothing about the code.
  options.signal?.throwIfAborted();
  return value;
}

export function withinBuildLimit<T>(options: PhaseOptions, work: () => Promise<T>): Promise<T> {
  const { limitBuilds, busy } = options;
  return (limitBuilds ?? busy)?.(work) ?? work();
}

/** Runs the task's tests, as the phase `test`. */
export function runTaskTests(
  workspace: Workspace,
  { stack, network }: GradingTask,
  options: PhaseOptions & Pick<RunTestsOptions, "onOutput"> = {},
): Promise<TestRun> {
  return inPhase("test", options, () =>
    runTests(workspace, stack.tests, { ...limitsOf("test", options), network, onOutput: options.onOutput }),
  );
}

/** A command that failed. */
export interface Problem {
  /** The command, how it ended and the gist of its output. */
  readonly summary: string;
  readonly output: string;
  /** Absent when it did not end by itself. */
  readonly exitCode?: number;
}

/** Runs the commands up to the first that fails. Their output goes to `PHASE.log` in the log folder. */
export async function runCommands(
  workspace: Pick<Workspace, "exec" | "root">,
  phase: string,
  commands: readonly Command[],
  options: PhaseOptions,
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
      const exitCode = result.outcome.kind === "exited" ? result.outcome.exitCode : undefined;
      return { summary, output: result.stdout.text + result.stderr.text, exitCode };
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

export async function discard(disposable: Pick<Workspace, "dispose">, options: PhaseOptions): Promise<void> {
  const cleanup = await disposable.dispose();
  if (!cleanup.removed) options.onWarning?.(cleanup.reason);
}
