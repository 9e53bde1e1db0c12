import type { Command } from "commander";
import type { EvalOptions } from "./commands/eval.js";
import type { MineFlags } from "./commands/mine.js";
import { collect, type Exit } from "./flags.js";

function withTestRuns(command: Command): Command {
  return command
    .option("--concurrency <n>", "test runs at a time")
    .option("--command-timeout <time>", "time for each install, build or test command (default: 10m)")
    .option("--executor <name>", "temp-clone, clone-keep, worktree or devbox")
    .option("--sandbox <when>", "confine the tests: auto, on or off (default: auto, where it works)")
    .option("--config <file>", "defaults (default: ./patchproof.yaml)");
}

function withMining(command: Command): Command {
  return withTestRuns(command)
    .option("--limit <n>", "scan this many of the newest commits (default: 200)")
    .option("--since <date>", "only commits after this")
    .option("--path <pattern>", "only commits that change source here; may be repeated", collect)
    .option("--max-files <n>", "the most source files that a commit may change (default: 20)")
    .option("--max-lines <n>", "the most source lines (default: 500)")
    .option("--max-tasks <n>", "stop each repository at about this many tasks")
    .option("--test-path <glob>", "also counts as a test; !GLOB counts as source; may be repeated", collect)
    .option("--install <command>", "in place of the detected install")
    .option("--build <command>", "in place of the detected build")
    .option("--test <command>", "in place of the detected tests")
    .option("--offline", "ask no host for issues and pull requests")
    .option("--retry", "try again the commits that were lost to the environment");
}

/** The commands that make tasks, and that exchange them with other tools. */
export function addTaskCommands(program: Command, exit: Exit): void {
  withMining(program.command("init"))
    .description("in your repository: find a few tasks, list the usable agents, and offer a first run")
    .option("--out <suite>", "the suite to write", "suite.yaml")
    .option("--yes", "run without asking")
    .action(async (options: MineFlags) => exit(await (await import("./commands/init.js")).init(options)));

  withMining(program.command("mine"))
    .description("turn commits that change source and tests together into validated tasks")
    .argument("<repos...>", "paths, git URLs or owner/name")
    .option("--out <suite>", "the suite to write or add to", "suite.yaml")
    .option("--json", "print one JSON document")
    .action(async (repos: string[], options: MineFlags) =>
      exit(await (await import("./commands/mine.js")).mineCommand(repos, options)),
    );

  withTestRuns(program.command("grade"))
    .description("grade patches that were made elsewhere, or a stored run again; starts no agent")
    .argument("<suite-or-dir>", "a suite, or a run folder")
    .option("--predictions <file>", "SWE-bench predictions for the suite")
    .option("--task <id>", "only this task; may be repeated", collect)
    .option("--out <dir>", "the new run's folder")
    .option("--json", "print one JSON document")
    .action(async (what: string, options: EvalOptions) =>
      exit(await (await import("./commands/interchange.js")).grade(what, options)),
    );

  program
    .command("export")
    .description("write a run as SWE-bench instances and predictions, and ATIF trajectories")
    .argument("<dir>", "the run folder")
    .requiredOption("--out <dir>", "a new or empty folder")
    .option("--json", "print one JSON document")
    .action(async (dir: string, options: { out: string; json?: boolean }) =>
      (await import("./commands/interchange.js")).exportTo(dir, options),
    );
}
