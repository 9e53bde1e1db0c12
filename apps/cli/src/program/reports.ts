import { type Command, Option } from "commander";
import type { ExportFlags } from "../commands/export.js";
import type { ReportFlags } from "../commands/report.js";
import { collect, type Exit, FLAG } from "./flags.js";

const RUN = "the run folder, or its name (default: the newest in PATCHPROOF_HOME)";

function withOutput(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(
      new Option("--format <format>", "its form (default: by the ending of --out, or text)").choices(formats),
    )
    .addOption(new Option("--json", "the same as --format json").conflicts("format"))
    .option("--out <file>", "write it to a file")
    .option(...FLAG.skipFlagged)
    .option(...FLAG.tag);
}

export function addReportCommands(program: Command, exit: Exit): void {
  const commands = (): Promise<typeof import("../commands/report.js")> => import("../commands/report.js");
  program.commandsGroup("Read a run:");

  program
    .command("runs")
    .description("list evaluations and fixes, newest first")
    .option(...FLAG.json)
    .action(async (flags: { json?: boolean }) => (await import("../commands/runs.js")).runs(flags));

  withOutput(program.command("report"), ["text", "json", "markdown", "junit", "html"])
    .description("print the report of a stored run")
    .argument("[dir]", RUN)
    .action(async (dir: string | undefined, flags: ReportFlags) =>
      exit(await (await commands()).report(dir, flags)),
    );

  withOutput(program.command("compare"), ["text", "json", "markdown"])
    .description("say whether the agents of a run, or of two runs, really differ")
    .argument("[dir]", RUN)
    .argument("[later-dir]", "a run to hold against it")
    .option("--fail-on-regression", "exit 1 if the later run, or a later agent, is worse than the first")
    .option("--max-drop <share>", "exit 1 if its pass rate is lower by more than this, such as 10%")
    .option("--baseline <agent>", "compare only this agent with each of the others")
    .option("--agent <names>", "only these agents, separated by commas; the first is the baseline", collect)
    .action(async (dir: string | undefined, later: string | undefined, flags: ReportFlags) =>
      exit(await (await commands()).compare(dir, later, flags)),
    );

  withOutput(program.command("trend"), ["text", "json", "markdown"])
    .description("show each agent's rate and cost over several runs, on the tasks that they share")
    .argument("<dirs...>", "run folders, or their names")
    .action(async (dirs: string[], flags: ReportFlags) => exit(await (await commands()).trend(dirs, flags)));

  program
    .command("show")
    .description("list a run's attempts, or give one's reason, failing tests, patch and timeline")
    .argument("[dir]", RUN)
    .argument("[attempt]", "TASK, TASK/AGENT or TASK/AGENT/TRIAL")
    .option(...FLAG.json)
    .action(async (dir: string | undefined, attempt: string | undefined, flags: ReportFlags) =>
      exit(await (await commands()).show(dir, attempt, flags)),
    );

  program
    .command("export")
    .description("write a run as SWE-bench files and ATIF trajectories, or tasks as Harbor task folders")
    .argument("<run-or-suite>", "a run folder, or for Harbor also a suite")
    .requiredOption("--out <dir>", "a new or empty folder")
    .option("--format <name>", "swe-bench or harbor (default: swe-bench for a run, harbor for a suite)")
    .option("--image <name>", "for Harbor: the image that each task's Dockerfile starts from")
    .option(...FLAG.executor)
    .option(...FLAG.json)
    .action(async (dir: string, options: ExportFlags) =>
      (await import("../commands/export.js")).exportTo(dir, options),
    );
}
