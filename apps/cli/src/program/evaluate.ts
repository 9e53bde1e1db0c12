import type { Command } from "commander";
import type { EvalOptions } from "../commands/eval.js";
import { collect, type Exit, FLAG, withLimits, withTestRuns } from "./flags.js";

export function addEvaluateCommands(program: Command, exit: Exit): void {
  program.commandsGroup("Evaluate agents:");

  withLimits(program.command("eval"))
    .description("check that a suite's tasks are ready, or run agents on them")
    .argument("[suite]", "a YAML or JSON file of tasks, or a manifest of repositories", "suite.yaml")
    .option("--full-execution", "run the agents: PATCHPROOF_AGENT's, or else the suite's")
    .option("--agent <names>", "run these agents, separated by commas", collect)
    .option("--repo <name>", "only this repository's tasks; may be repeated", collect)
    .option(...FLAG.task)
    .option(...FLAG.tag)
    .option("--plan", "print what would happen, and start nothing")
    .option("--out <dir>", "the run folder, new or empty (default: a new one in PATCHPROOF_HOME)")
    .option(...FLAG.json)
    .option("--require-majority", "exit 1 unless more than half pass")
    .option("--min-pass-rate <share>", "exit 1 unless every agent passes this share, such as 80%")
    .option("--trials <n>", "attempts for each task and agent (default: 1)")
    .option("--concurrency <n>", "attempts at a time (default: 1; with --queue, all that the workers take)")
    .option(...FLAG.buildConcurrency)
    .option("--max-cost <usd>", "start no further attempt once this is spent")
    .option("--queue <url>", "hand the attempts to workers, through this Redis")
    .option("--resume", "carry on the run in --out")
    .option(...FLAG.skipFlagged)
    .option(...FLAG.probes)
    .option(...FLAG.quick)
    .option("--max-rounds <n>", "rounds in which the agent is told what visible tests fail (default: 1)")
    .option(...FLAG.config)
    .action(async (suite: string, options: EvalOptions) =>
      exit(await (await import("../commands/eval.js")).evaluate(suite, options)),
    );

  withTestRuns(program.command("grade"))
    .description("grade patches that were made elsewhere, or a stored run again; starts no agent")
    .argument("<suite-or-dir>", "a suite, or a run folder")
    .option("--predictions <file>", "SWE-bench predictions for the suite")
    .option(...FLAG.task)
    .option(...FLAG.probes)
    .option(...FLAG.quick)
    .option("--out <dir>", "the new run's folder")
    .option(...FLAG.json)
    .action(async (what: string, options: EvalOptions) =>
      exit(await (await import("../commands/grade.js")).grade(what, options)),
    );

  withLimits(program.command("audit"))
    .description("measure how strong each task's tests are, and with an agent how fair its prompt is")
    .argument("[suite]", "a YAML or JSON file of tasks", "suite.yaml")
    .option("--agent <name>", "let this agent list what the prompt leaves out, and write further tests")
    .option("--repo <name>", "only this repository's tasks; may be repeated", collect)
    .option(...FLAG.task)
    .option(...FLAG.tag)
    .option("--out <dir>", "the folder for logs and written tests (default: a new one in PATCHPROOF_HOME)")
    .option(...FLAG.json)
    .option(...FLAG.config)
    .action(async (suite: string, options: EvalOptions) =>
      exit(await (await import("../commands/audit.js")).audit(suite, options)),
    );

  withLimits(program.command("review"))
    .description("let an agent review the patches that passed in a run; its advice changes no verdict")
    .argument("[dir]", "the run folder, or its name (default: the newest in PATCHPROOF_HOME)")
    .requiredOption("--agent <name>", "the reviewer")
    .option("--suite <file>", "a suite that defines that agent")
    .option("--max-cost <usd>", "start no further review once this is spent (default: 10)")
    .option(...FLAG.json)
    .option(...FLAG.config)
    .action(async (dir: string | undefined, options: EvalOptions) =>
      exit(await (await import("../commands/review.js")).review(dir, options)),
    );
}
