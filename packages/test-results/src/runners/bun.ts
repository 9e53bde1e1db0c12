import { posix } from "node:path";
import { quoteWord } from "@patchproof/command-runner";
import { parseJunit } from "../formats/junit.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

export const bunTest: Runner = {
  name: "bun:test",
  matches: (words) => programOf(words) === "bun" && words[1] === "test",
  files: (words) => ["**/bunfig.toml", ...flagValues(words, /^--preload$/).flatMap(globsOf)],

  async run(words, context) {
    const report = context.freshPath("bun.xml");
    const kept = withoutFlags(
      words,
      /^(--(watch|bail|coverage|update-snapshots)|-u)$/,
      /^--reporter(-outfile)?$/,
    );
    const result = await context.exec([
      ...kept,
      "--reporter=junit",
      quoteWord(`--reporter-outfile=${report}`),
    ]);
    const tests = parseJunit(await context.read(report))?.tests.map((test) => ({
      ...test,
      file: test.file && posix.join(context.cwd, test.file),
    }));
    return crossCheck("bun:test", tests && { tests, errors: [] }, result);
  },
};
