import type { Command } from "commander";

/** Takes the exit code of the command that ran. */
export type Exit = (code: number) => void;

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Those that mean the same in several commands. */
export const FLAG = {
  json: ["--json", "print one JSON document"],
  config: ["--config <file>", "agents and defaults (default: ./patchproof.yaml)"],
  task: ["--task <id>", "only this task; may be repeated", collect],
  tag: ["--tag <name>", "only tasks with this tag; if repeated, with any of them", collect],
  skipFlagged: ["--skip-flagged", "leave out the tasks that are flagged as possibly unfair"],
  executor: ["--executor <name>", "temp-clone, clone-keep, worktree, devbox or container"],
  sandbox: ["--sandbox <when>", "confine agents and tests: auto, on or off (default: auto, where it works)"],
  quick: ["--quick", "stop at a failing fail-to-pass test, and skip the packages that a patch cannot affect"],
  probes: ["--probes <when>", "question each pass with changed copies of its tests: on or off (default: on)"],
  commandTimeout: ["--command-timeout <time>", "time for each install, build or test command (default: 10m)"],
  buildConcurrency: [
    "--build-concurrency <n>",
    "installs and test runs at a time (default: --concurrency, up to the processors)",
  ],
} as const;

/** The flags of every command that runs an agent. */
export function withLimits(command: Command): Command {
  return command
    .option("--max-turns <n>", "turns for an agent (default: 24)")
    .option("--agent-timeout <time>", "time for an agent (default: 20m)")
    .option(...FLAG.commandTimeout)
    .option(...FLAG.executor)
    .option(...FLAG.sandbox)
    .option("--devbox <host>", "work on this SSH host; may be repeated", collect);
}

/** The flags of the commands that run tests and no agent. */
export function withTestRuns(command: Command): Command {
  return command
    .option("--concurrency <n>", "test runs at a time")
    .option(...FLAG.commandTimeout)
    .option(...FLAG.executor)
    .option(...FLAG.sandbox)
    .option(...FLAG.config);
}
