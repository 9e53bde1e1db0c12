import type { Command } from "commander";

/** Takes the exit code of the command that ran. */
export type Exit = (code: number) => void;

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flags of every command that runs an agent. */
export function withLimits(command: Command): Command {
  return command
    .option("--max-turns <n>", "turns for an agent (default: 24)")
    .option("--agent-timeout <time>", "time for an agent (default: 20m)")
    .option("--command-timeout <time>", "time for each install, build or test command (default: 10m)")
    .option("--executor <name>", "temp-clone, clone-keep, worktree or devbox")
    .option("--sandbox <when>", "confine agents and tests: auto, on or off (default: auto, where it works)")
    .option("--devbox <host>", "work on this SSH host; may be repeated", collect);
}

/** For text that repeats what was typed. */
export function withoutPassword(text: string): string {
  return text.replace(/(rediss?:\/\/[^\s:/@]*):\S*@/gi, "$1@").replace("://@", "://");
}
