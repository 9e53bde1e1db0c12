import { quoteWord } from "@patchproof/command-runner";
import { parseTap } from "../formats/tap.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

/** AVA reports what goes wrong with a file as one more failed test. */
const FILE_PROBLEM =
  /^(Uncaught exception|Unhandled rejection|No tests found|\w*Error\b|Exited because|\S+ exited )/;

/** Its TAP holds no paths, only a short form of the file's name. What tests print goes to stderr. */
export const ava: Runner = {
  name: "ava",
  matches: (words) => programOf(words) === "ava",
  files: (words) => [
    "**/ava.config.*",
    "**/test-*.{js,cjs,mjs}",
    ...flagValues(words, /^--config$/).flatMap(globsOf),
  ],

  async run([program = "ava", ...args], context) {
    const report = context.freshPath("ava.tap");
    const kept = withoutFlags(args, /^(--(tap|watch|verbose|fail-fast|update-snapshots)|-[twvu])$/);
    const result = await context.exec([program, "--tap", "--no-fail-fast", ...kept, ">", quoteWord(report)]);
    const points = parseTap(withTruePlan(await context.read(report)))?.map(({ names, status, message }) => ({
      id: names.join(" > ").replaceAll(" › ", " > "),
      status,
      message,
    }));
    const isProblem = ({ id, status }: { id: string; status: string }): boolean =>
      status === "failed" && FILE_PROBLEM.test(id);
    const run = points && {
      tests: points.filter((point) => !isProblem(point)),
      errors: points.filter(isProblem).map(({ id, message = "failed" }) => ({ id, message })),
    };
    return crossCheck("ava", run, result);
  },
};

/** Its plan leaves out the points that report a file's problem. It comes last, so it still shows that the run ended. */
function withTruePlan(text: string): string {
  const points = text.match(/^(not )?ok \d/gm)?.length ?? 0;
  return text.replace(/^1\.\.\d+(?=\n# tests \d+\n)/m, `1..${points}`);
}
