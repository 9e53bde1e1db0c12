import { quoteWord } from "@patchproof/command-runner";
import { parseJestReport } from "../formats/jest.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, valueOf, withFlags, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

const DROPPED_SWITCHES =
  /^(--(no-)?(watch(-?[aA]ll)?|json|coverage|collect-?[cC]overage|update-?[sS]napshot|only-?([cC]hanged|[fF]ailures)|last-?[cC]ommit|bail|ci)|-[ubof])$/;
const DROPPED_OPTIONS = /^--(output-?[fF]ile|changed-?[sS]ince)$/;
/** Their `test` command hands its arguments on to jest. */
const TOOLKIT = /^(react-scripts|react-app-rewired|craco|tsdx|dts)$/;
const CHOOSES_WORKERS = /^(-i|-w|--run-?[iI]n-?[bB]and|--max-?[wW]orkers|--detectOpenHandles)/;

export const jest: Runner = {
  name: "jest",
  // It is started through node for the sake of --experimental-vm-modules.
  matches: (words) =>
    programOf(words) === "jest" ||
    (TOOLKIT.test(programOf(words)) && words[1] === "test") ||
    (programOf(words) === "node" && words.some((word) => /\/jest(\.js)?$/.test(valueOf(word)))),
  files: (words) => [
    "**/jest.*",
    "**/jest-{setup,preset}.*",
    ...flagValues(words, /^(-c|--config)$/).flatMap(globsOf),
  ],

  async run(words, context) {
    const report = context.freshPath("jest.json");
    const result = await context.exec(
      withFlags(withoutFlags(words, DROPPED_SWITCHES, DROPPED_OPTIONS), [
        // Without workers, these flags would be in the tests' own process.argv.
        ...(words.some((word) => CHOOSES_WORKERS.test(word)) ? [] : ["--maxWorkers=2"]),
        ...["--ci", "--json", quoteWord(`--outputFile=${report}`), "--coverage=false", "--bail=0"],
      ]),
    );
    return crossCheck("jest", parseJestReport(await context.read(report)), result);
  },
};
