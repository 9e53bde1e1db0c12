import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { EvalOptions } from "./commands/eval.js";
import type { FixFlags } from "./commands/fix.js";
import { EXIT } from "./exit-codes.js";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flags of every command that runs an agent. */
function withLimits(command: Command): Command {
  return command
    .option("--max-turns <n>", "turns for an agent (default: 24)")
    .option("--agent-timeout <time>", "time for an agent (default: 20m)")
    .option("--command-timeout <time>", "time for each install, build or test command (default: 10m)")
    .option("--executor <name>", "temp-clone, clone-keep, worktree or devbox")
    .option("--sandbox <when>", "confine agents and tests: auto, on or off (default: auto, where it works)")
    .option("--devbox <host>", "work on this SSH host; may be repeated", collect);
}

/** Parses the arguments, runs the command and returns the exit code. Commands load only when they are used. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT.ran;
  const program = new Command("patchproof")
    .description(
      "Runs coding agents on your repositories, and proves or refutes each patch with their own tests.",
    )
    .version(manifest.version)
    .showHelpAfterError("hint: Add --help to see the usage.")
    .exitOverride();

  program
    .command("demo")
    .description("send scripted agents through the real pipeline; needs no key or network")
    .option("--out <dir>", "the run folder")
    .option("--json", "print one JSON document")
    .action(async (options: EvalOptions) => {
      exitCode = await (await import("./commands/demo.js")).demo(options);
    });

  withLimits(program.command("eval"))
    .description("check that a suite's tasks are ready, or run agents on them")
    .argument("<suite>", "a YAML or JSON file of tasks, or a manifest of repositories")
    .option("--full-execution", "run the agents: PATCHPROOF_AGENT's, or else the suite's")
    .option("--agent <names>", "run these agents, separated by commas", collect)
    .option("--repo <name>", "only this repository's tasks; may be repeated", collect)
    .option("--task <id>", "only this task; may be repeated", collect)
    .option("--plan", "print what would happen, and start nothing")
    .option("--out <dir>", "the run folder, new or empty (default: a new one in PATCHPROOF_HOME)")
    .option("--json", "print one JSON document")
    .option("--require-majority", "exit 1 unless more than half pass")
    .option("--trials <n>", "attempts for each task and agent (default: 1)")
    .option("--concurrency <n>", "attempts at a time (default: 1)")
    .option("--max-rounds <n>", "rounds in which the agent is told what visible tests fail (default: 1)")
    .option("--config <file>", "agents and defaults (default: ./patchproof.yaml)")
    .action(async (suite: string, options: EvalOptions) => {
      exitCode = await (await import("./commands/eval.js")).evaluate(suite, options);
    });

  withLimits(program.command("fix"))
    .description("repair a pull request, and deliver only what its tests prove")
    .argument("[pull-request]", "its URL, github:owner/repo#N or ado:org/project/repo#N")
    .option("--repo <url>", "in place of a pull request: a repository on any git host")
    .option("--branch <name>", "the branch to repair in it")
    .option("--target <name>", "the branch that it is meant for; what is red there is set aside")
    .option("--agent <name>", "the agent (default: PATCHPROOF_AGENT)")
    .option("--prompt <text>", "other work than making the tests pass")
    .option("--live", "deliver, as far as the autonomy level allows; without it, a dry run")
    .option("--autonomy <level>", "observe, suggest, propose, auto_with_approval or auto")
    .option("--max-rounds <n>", "rounds in which the agent is told what fails (default: 3)")
    .option("--max-cost <usd>", "start no further round once this is spent")
    .option("--plan", "check access, print what would happen, and start nothing")
    .option("--out <dir>", "the run folder")
    .option("--json", "print one JSON document")
    .option("--config <file>", "agents and defaults; no file is read unless it is named")
    .action(async (pullRequest: string | undefined, options: FixFlags) => {
      exitCode = await (await import("./commands/fix.js")).fix(pullRequest, options);
    });

  program
    .command("approve")
    .description("deliver a proven patch that waits for approval; with no id, list them")
    .argument("[id]")
    .option("--show", "print the patch, and deliver nothing")
    .option("--reject", "drop the patch")
    .option("--executor <name>", "in place of the one that the fix used")
    .option("--devbox <host>", "push from this SSH host", collect)
    .option("--json", "print one JSON document")
    .option("--config <file>", "the settings that the fix used")
    .action(async (id: string | undefined, options: FixFlags) => {
      exitCode = await (await import("./commands/fix.js")).approveHeld(id, options);
    });

  const projects = program
    .command("projects")
    .description("the repositories that have a clone on this machine");
  projects
    .command("list", { isDefault: true })
    .description("list them")
    .option("--json", "print one JSON document")
    .action(async (options: { json?: boolean }) => (await import("./commands/projects.js")).list(options));
  projects
    .command("add")
    .description("register a clone of your own")
    .argument("[path]", "its folder", ".")
    .argument("[address]", "the repository that it stands for (default: its origin)")
    .action(async (path: string, address?: string) =>
      (await import("./commands/projects.js")).add(path, address),
    );
  projects
    .command("remove")
    .description("forget a project; only a clone that patchproof made is deleted")
    .argument("<project>", "its name, address or folder")
    .action(async (which: string) => (await import("./commands/projects.js")).remove(which));

  program
    .command("gc")
    .description("remove what dead processes left, here and on devboxes")
    .option("--devbox <host>", "also look on this SSH host; may be repeated", collect)
    .option("--json", "print one JSON document")
    .option("--config <file>", "the settings that name devboxes (default: ./patchproof.yaml)")
    .action(async (options: EvalOptions) => {
      exitCode = await (await import("./commands/gc.js")).gc(options);
    });

  program
    .command("report")
    .description("print the report of a stored run")
    .argument("<dir>", "the run folder")
    .addOption(
      new Option("--format <format>", "the form of the report").choices(["text", "json"]).default("text"),
    )
    .option("--out <file>", "write it to a file")
    .action(async (dir: string, options: { format: "text" | "json"; out?: string }) => {
      await (await import("./commands/report.js")).report(dir, options);
    });

  program
    .command("doctor")
    .description("say which tools and agents are usable, and how to mend the rest; spends no token")
    .argument("[suite]", "also check this suite's agents")
    .option("--json", "print one JSON document")
    .option("--config <file>", "agents and defaults (default: ./patchproof.yaml)")
    .action(async (suite: string | undefined, options: EvalOptions) => {
      exitCode = await (await import("./commands/doctor.js")).doctor(suite, options);
    });

  program
    .command("pause")
    .description("turn the kill switch on: running evaluations stop, and none starts")
    .action(async () => (await import("./commands/pause.js")).pause());

  program
    .command("unpause")
    .description("turn the kill switch off")
    .action(async () => (await import("./commands/pause.js")).unpause());

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ran : EXIT.badInput;
    return (await import("./print.js")).printError(error);
  }
}
