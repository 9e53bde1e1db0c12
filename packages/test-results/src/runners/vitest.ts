import { quoteWord } from "@patchproof/command-runner";
import { parseJestReport } from "../formats/jest.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, valueOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

const DROPPED_SWITCHES =
  /^(--run|--watch|-w|--ui|--update|-u|--coverage|--coverage\.(enabled|all)|--no-coverage|--changed)$/;
const DROPPED_OPTIONS = /^(--reporters?|--outputFile(\..*)?|--bail)$/;

export const vitest: Runner = {
  name: "vitest",
  matches: (words) =>
    /^vitest(\.mjs)?$/.test(programOf(words)) && !/^(bench|typecheck|list)$/.test(valueOf(words[1])),
  files: (words) => [
    "**/vitest.*",
    "**/vitest-setup.*",
    ...flagValues(words, /^(-c|--config|--workspace)$/).flatMap(globsOf),
  ],

  async run([program = "vitest", ...rest], context) {
    const report = context.freshPath("vitest.json");
    const args = /^(run|watch|dev)$/.test(valueOf(rest[0])) ? rest.slice(1) : rest;
    const words = [
      ...[program, "run", ...withoutFlags(args, DROPPED_SWITCHES, DROPPED_OPTIONS)],
      // Up to 1.0, `--coverage.enabled=false` turns it on.
      ...["--reporter=json", quoteWord(`--outputFile=${report}`), "--no-coverage"],
    ];
    const first = await context.exec([...words, "--bail=0"]);
    // Early releases cannot bail, and refuse the flag.
    const result = first.stderr.text.includes("Unknown option `--bail`") ? await context.exec(words) : first;
    return crossCheck("vitest", parseJestReport(await context.read(report)), result);
  },
};
