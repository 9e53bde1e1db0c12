import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type CommandResult, explainResult, splitCommand } from "@patchproof/command-runner";
import { defineDriver, type Driver, type DriverDefinition, type DriverResult } from "@patchproof/driver";
import { z } from "zod";

const SUMMARY_CHARACTERS = 2000;

const settingsSchema = z.strictObject({
  command: z.union([
    z.array(z.string()).min(1),
    z.string().refine((text) => splitCommand(text)?.[0], "must be a command whose quotes are all closed"),
  ]),
  env: z.record(z.string(), z.string()).optional(),
  passEnv: z.array(z.string()).optional(),
});

export type CommandSettings = z.infer<typeof settingsSchema>;

/** Any program as an agent: the prompt is on its stdin, the workspace is its folder, and exit code 0 means done. */
export function commandDriver({ command, env, passEnv = [] }: CommandSettings): Driver {
  return {
    name: "command",
    async run({ workspace, prompt, criteriaFile, limits }, { signal, outputDir }) {
      const passed = Object.fromEntries(passEnv.map((name) => [name, process.env[name]]));
      const result = await workspace.exec(command, {
        stdin: prompt,
        env: {
          ...passed,
          ...env,
          PATCHPROOF_CRITERIA_FILE: criteriaFile,
          PATCHPROOF_MAX_TURNS: String(limits.maxTurns),
        },
        secrets: Object.values(passed).flatMap((value = "") => (value.length >= 8 ? [value] : [])),
        timeoutMs: limits.timeoutMs,
        idleTimeoutMs: limits.idleTimeoutMs,
        signal,
        stdoutFile: outputDir && join(outputDir, "transcript.log"),
        stderrFile: outputDir && join(outputDir, "stderr.log"),
      });
      return toResult(result);
    },
  };
}

function toResult(result: CommandResult): DriverResult {
  const { outcome } = result;
  const summary = `The agent ${explainResult(result, 5)}`;
  if (outcome.kind === "timed_out") return { stopReason: "time_limit", summary };
  if (outcome.kind === "aborted") return { stopReason: "cancelled", summary };
  // 126 and 127 are a shell's way to say that it could not start the program.
  const shellFailed =
    outcome.kind === "exited" && [126, 127].includes(outcome.exitCode) && result.stdout.bytes === 0;
  if (outcome.kind === "spawn_failed" || shellFailed) {
    const hint = "Check the agent's command. It runs in the workspace, so give its scripts by absolute path.";
    return { stopReason: "not_installed", summary, hint };
  }
  if (outcome.kind === "signalled" || outcome.exitCode !== 0) return { stopReason: "crash", summary };
  return { stopReason: "completed", summary: result.stdout.text.trim().slice(-SUMMARY_CHARACTERS) };
}

export const cliDrivers: readonly DriverDefinition[] = [
  defineDriver("command", settingsSchema, (settings, baseDir) => {
    const [program = "", ...args] =
      typeof settings.command === "string" ? (splitCommand(settings.command) ?? []) : settings.command;
    const beside = resolve(baseDir, program);
    return commandDriver({
      ...settings,
      command: [program.includes("/") && existsSync(beside) ? beside : program, ...args],
    });
  }),
];
