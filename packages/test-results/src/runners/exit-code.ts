import { type CommandResult, explainResult, succeeded } from "@patchproof/command-runner";
import { globsOf, programOf, valueOf } from "../step.js";
import type { Runner, TestRun } from "../types.js";

const INTERPRETER = /^(node|tsx|ts-node|(ba|da|z)?sh|python3?|ruby|perl)$/;

/** Any other command. It is one test, and passes when it exits with 0. */
export const exitCode: Runner = {
  name: "exit-code",
  matches: () => true,

  files(words) {
    const [program = "", ...args] = words.map(valueOf);
    const script = INTERPRETER.test(programOf(words)) ? args.find((arg) => !arg.startsWith("-")) : program;
    return script !== undefined && /^[\w.-]*[./][\w./-]+$/.test(script) ? globsOf(script) : [];
  },

  run: async (words, context) => byExitCode(words, await context.exec(words)),
};

export function byExitCode(words: readonly string[], result: CommandResult): TestRun {
  const test = { id: words.join(" "), byExitCode: true } as const;
  return {
    tests: [
      succeeded(result)
        ? { ...test, status: "passed" }
        : {
            ...test,
            status: "failed",
            message: explainResult(result),
            ...(result.outcome.kind === "exited" && { exitCode: result.outcome.exitCode }),
          },
    ],
    errors: [],
  };
}
