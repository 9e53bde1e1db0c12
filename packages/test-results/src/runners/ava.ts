import { quoteWord } from "@patchproof/command-runner";
import { parseAva } from "../formats/ava.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, withoutFlags } from "../step.js";
import type { Runner } from "../types.js";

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
    const text = await context.read(report);
    await context.log(text);
    return crossCheck("ava", parseAva(text), result);
  },
};
