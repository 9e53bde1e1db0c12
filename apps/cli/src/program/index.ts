import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { EXIT } from "../exit-codes.js";
import { withoutPassword } from "../password.js";
import { printError } from "../print.js";
import { addEvaluateCommands } from "./evaluate.js";
import { addFixCommands } from "./fix.js";
import { addMachineCommands } from "./machine.js";
import { addReportCommands } from "./reports.js";
import { addStartCommands } from "./start.js";

/** Parses the arguments, runs the command and returns the exit code. Commands load only when they are used. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT.ran;
  let out: string | undefined;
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
    .hook("preAction", (_, command) => void ({ out } = command.opts<{ out?: string }>()))
    .exitOverride();

  addStartCommands(program, exit);
  addEvaluateCommands(program, exit);
  addReportCommands(program, exit);
  addFixCommands(program, exit);
  addMachineCommands(program, exit);

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ran : EXIT.badInput;
    return printError(error, out);
  }
}
