import type { Command } from "commander";
import type { EvalOptions } from "../commands/eval.js";
import type { MineFlags } from "../commands/mine.js";
import type { SetupFlags } from "../commands/setup.js";
import { collect, type Exit, FLAG, withLimits, withTestRuns } from "./flags.js";

function withMining(command: Command): Command {
  return withTestRuns(command)
    .option("--limit <n>", "scan this many of the newest commits (default: 200)")
    .option("--since <date>", "only commits after this")
    .option("--path <pattern>", "only commits that change source here; may be repeated", collect)
    .option("--max-files <n>", "the most source files that a commit may change (default: 20)")
    .option("--max-lines <n>", "the most source lines (default: 500)")
    .option("--max-tasks <n>", "stop each repository at this many tasks")
    .option(
      "--prompts-by <agent>",
      "let this agent write each prompt, as the issue that a user would have filed",
    )
    .option("--max-cost <usd>", "start no further prompt once this is spent (default: 10)")
    .option("--test-path <glob>", "also counts as a test; !GLOB counts as source; may be repeated", collect)
    .option("--install <command>", "in place of the detected install")
    .option("--build <command>", "in place of the detected build")
    .option("--test <command>", "in place of the detected tests")
    .option("--offline", "ask no host for issues and pull requests")
    .option("--retry", "try again the commits that were lost to the environment");
}

export function addStartCommands(program: Command, exit: Exit): void {
  program.commandsGroup("Get started:");

  program
    .command("demo")
    .description("send scripted agents through the real pipeline; needs no key or network")
    .option("--out <dir>", "the run folder")
    .option(...FLAG.json)
    .action(async (options: EvalOptions) => exit(await (await import("../commands/demo.js")).demo(options)));

  withMining(program.command("init"))
    .description("in your repository: find a few tasks, list the usable agents, and offer a first run")
    .option("--out <suite>", "the suite to write", "suite.yaml")
    .option("--yes", "run without asking")
    .action(async (options: MineFlags) => exit(await (await import("../commands/init.js")).init(options)));

  withLimits(program.command("setup"))
    .description("find what a repository's tests need, prove it by running them, and print the keys")
    .argument("[repo]", "a path, a git URL or owner/name (default: the one that you are in)")
    .option("--agent <name>", "let this agent look for the keys, where those that are found do not work")
    .option("--write", "put proven keys into the repository's .patchproof.yml")
    .option(...FLAG.json)
    .option(...FLAG.config)
    .action(async (repo: string | undefined, options: SetupFlags) =>
      exit(await (await import("../commands/setup.js")).setup(repo, options)),
    );

  withMining(program.command("mine"))
    .description("turn commits that change source and tests together into validated tasks")
    .argument("[repos...]", "paths, git URLs or owner/name (default: the one that you are in)")
    .option("--out <suite>", "the suite to write or add to", "suite.yaml")
    .option(...FLAG.json)
    .action(async (repos: string[], options: MineFlags) =>
      exit(await (await import("../commands/mine.js")).mineCommand(repos, options)),
    );

  program
    .command("doctor")
    .description("say which tools and agents are usable, and how to mend the rest; spends no token")
    .argument("[suite]", "also check this suite's agents")
    .option(...FLAG.json)
    .option(...FLAG.config)
    .action(async (suite: string | undefined, options: EvalOptions) =>
      exit(await (await import("../commands/doctor.js")).doctor(suite, options)),
    );
}
