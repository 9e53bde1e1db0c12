import { quoteWord } from "@patchproof/command-runner";
import { parseJestReport } from "../formats/jest.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, valueOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

const DROPPED_SWITCHES =
  /^(--(watch(All)?|json|coverage|collect-?[cC]overage|updateSnapshot|onlyChanged|bail|ci)|-[ubo])$/;
const CHOOSES_WORKERS = /^(-i|-w|--run-?[iI]n-?[bB]and|--max-?[wW]orkers|--detectOpenHandles)/;

export const jest: Runner = {
  name: "jest",
  // It is started through node for the sake of --experimental-vm-modules.
  matches: (words) =>
    programOf(words) === "jest" ||
    (programOf(words) === "node" && words.some((word) => /\/jest(\.js)?$/.test(valueOf(word)))),
  files: (words) => [
    "**/jest.*",
    "**/jest-{setup,preset}.*",
    ...flagValues(words, /^(-c|--config)$/).flatMap(globsOf),
  ],

  async run(words, context) {
    const report = context.freshPath("jest.json");
    const result = await context.exec([
      ...withoutFlags(words, DROPPED_SWITCHES, /^--outputFile$/),
      // Without workers, these flags would be in the tests' own process.argv.
      ...(words.some((word) => CHOOSES_WORKERS.test(word)) ? [] : ["--maxWorkers=2"]),
      ...["--ci", "--json", quoteWord(`--outputFile=${report}`), "--coverage=false", "--bail=0"],
    ]);
    return crossCheck("jest", parseJestReport(await context.read(report)), result);
  },
};
