import { type Command, Option } from "commander";
import type { ReportFlags } from "./commands/report.js";
import type { Exit } from "./flags.js";

function withOutput(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(new Option("--format <format>", "the form of the output").choices(formats).default("text"))
    .addOption(new Option("--json", "the same as --format json").conflicts("format"))
    .option("--out <file>", "write it to a file")
    .option("--skip-flagged", "leave out the tasks that are flagged as possibly unfair");
}

/** The commands that read stored runs. */
export function addReportCommands(program: Command, exit: Exit): void {
  const commands = (): Promise<typeof import("./commands/report.js")> => import("./commands/report.js");

  withOutput(program.command("report"), ["text", "json", "markdown", "junit", "html"])
    .description("print the report of a stored run")
    .argument("<dir>", "the run folder")
    .action(async (dir: string, flags: ReportFlags) => exit(await (await commands()).report(dir, flags)));

  withOutput(program.command("compare"), ["text", "json", "markdown"])
    .description("say whether the agents of a run, or of two runs, really differ")
    .argument("<dir>", "the run folder")
    .argument("[later-dir]", "a run to hold against it")
    .option("--fail-on-regression", "exit 1 if the later run, or a later agent, is worse than the first")
    .action(async (dir: string, later: string | undefined, flags: ReportFlags) =>
      exit(await (await commands()).compare(dir, later, flags)),
    );

  program
    .command("show")
    .description("list a run's attempts, or give one's reason, failing tests, patch and timeline")
    .argument("<dir>", "the run folder")
    .argument("[attempt]", "TASK, TASK/AGENT or TASK/AGENT/TRIAL")
    .option("--json", "print one JSON document")
    .action(async (dir: string, attempt: string | undefined, flags: ReportFlags) =>
      exit(await (await commands()).show(dir, attempt, flags)),
    );
}
