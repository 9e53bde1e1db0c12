import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { EvalOptions } from "./commands/eval.js";
import type { WorkerFlags } from "./commands/worker.js";
import { EXIT } from "./exit-codes.js";
import { collect, withLimits, withoutPassword } from "./flags.js";
import { addFixCommands } from "./program-fix.js";
import { addReportCommands } from "./program-reports.js";
import { addTaskCommands } from "./program-tasks.js";

/** Parses the arguments, runs the command and returns the exit code. Commands load only when they are used. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT.ran;
  const exit = (code: number): void => {
    exitCode = code;
  };
  const program = new Command("patchproof")
    .description(
      "Runs coding agents on your repositories, and proves or refutes each patch with their own tests.",
    )
    .version(manifest.version)
    .showHelpAfterError("hint: Add --help to see the usage.")
    .configureOutput({ outputError: (text, write) => write(withoutPassword(text)) })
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
    .option("--min-pass-rate <share>", "exit 1 unless every agent passes this share, such as 80%")
    .option("--trials <n>", "attempts for each task and agent (default: 1)")
    .option("--concurrency <n>", "attempts at a time (default: 1; with --queue, all that the workers take)")
    .option(
      "--build-concurrency <n>",
      "installs and test runs at a time (default: --concurrency, up to the processors)",
    )
    .option("--max-cost <usd>", "start no further attempt once this is spent")
    .option("--queue <url>", "hand the attempts to workers, through this Redis")
    .option("--resume", "carry on the run in --out")
    .option("--skip-flagged", "leave out the tasks that are flagged as possibly unfair")
    .option("--max-rounds <n>", "rounds in which the agent is told what visible tests fail (default: 1)")
    .option("--config <file>", "agents and defaults (default: ./patchproof.yaml)")
    .action(async (suite: string, options: EvalOptions) => {
      exitCode = await (await import("./commands/eval.js")).evaluate(suite, options);
    });

  addReportCommands(program, exit);
  addTaskCommands(program, exit);
  addFixCommands(program, exit);

  program
    .command("worker")
    .description("run attempts from a queue; SIGTERM lets those under way finish")
    .requiredOption("--queue <url>", "redis://HOST:PORT, or rediss:// for TLS")
    .option("--concurrency <n>", "attempts at a time (default: 1)")
    .option(
      "--build-concurrency <n>",
      "installs and test runs at a time (default: --concurrency, up to the processors)",
    )
    .option("--sandbox <when>", "confine agents and tests: auto, on or off (default: auto, where it works)")
    .option("--executor <name>", "temp-clone, clone-keep, worktree or devbox")
    .option("--name <name>", "how results name this worker (default: its host and process)")
    .option("--lease <time>", "how long it may be silent before its attempts go to others (default: 30s)")
    .option("--config <file>", "defaults for these flags")
    .action(async (options: WorkerFlags) =>
      exit(await (await import("./commands/worker.js")).worker(options)),
    );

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
