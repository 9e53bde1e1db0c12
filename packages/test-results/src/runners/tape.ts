import { posix } from "node:path";
import { explainResult, quoteWord } from "@patchproof/command-runner";
import picomatch from "picomatch";
import { crossCheck, mergeRuns } from "../results.js";
import { flagValues, globsOf, programOf, splitFlags, valueOf } from "../step.js";
import { GROUP, parseTapeOutput } from "../formats/tape.js";
import type { Runner, RunnerContext, TestRun } from "../types.js";

const PRELOAD = /^(-r|--require|--import)$/;
const TAKES_VALUE = /^(-r|--require|--import|-i|--ignore|--ignore-pattern|--loader)$/;

/**
 * Copies tape's own TAP to a file, apart from whatever the code under test prints. `t.comment` goes to
 * the console instead, because in TAP it would look like the start of a test.
 */
const preload = (report: string): string => `
const { openSync, writeSync } = require("node:fs");
const { dirname, join } = require("node:path");
const lib = join(dirname(require.resolve("tape", { paths: [process.cwd()] })), "lib");
const Results = require(join(lib, "results.js"));
const { createStream } = Results.prototype;
const report = openSync(${JSON.stringify(report)}, "a");
Results.prototype.createStream = function (...args) {
  Results.prototype.createStream = createStream;
  this._stream.on("data", (text) => writeSync(report, String(text)));
  return createStream.apply(this, args);
};
const Test = require(join(lib, "test.js"));
const { test } = Test.prototype;
Test.prototype.comment = (text) => console.log("# " + text);
Test.prototype.test = function (...args) {
  writeSync(report, ${JSON.stringify(GROUP)});
  return test.apply(this, args);
};
`;

/** Each file gets a process of its own: TAP names no files, and a crash would hide every later one. */
export const tape: Runner = {
  name: "tape",
  module: "tape",
  matches: (words) => programOf(words) === "tape",
  files: (words) =>
    [...flagValues(words, PRELOAD), ...splitFlags(words.slice(1), TAKES_VALUE).operands.map(valueOf)].flatMap(
      globsOf,
    ),

  async run([program = "tape", ...args], context) {
    const { flags, operands } = splitFlags(args, TAKES_VALUE);
    const files = await expand(operands, context);
    if (files.length === 0)
      return { tests: [], errors: [{ id: "tape", message: `no file matches ${operands.join(" ")}` }] };
    const runs: TestRun[] = [];
    for (const file of files) {
      const [hook, report] = [context.freshPath("tape.cjs"), context.freshPath("report.tap")];
      await context.workspace.writeFile(hook, preload(report));
      const result = await context.exec([
        program,
        "-r",
        quoteWord(hook),
        ...flags.flat(),
        quoteWord(`./${file}`),
      ]);
      const text = (await context.workspace.readFile(report))?.toString();
      const path = posix.join(context.cwd, file);
      const run =
        text === undefined
          ? undefined
          : parseTapeOutput(text, path, `The process ${explainResult(result, 6)}`);
      runs.push(crossCheck(path, run, result));
      if (result.outcome.kind === "timed_out" || result.outcome.kind === "aborted") break;
    }
    return mergeRuns(runs);
  },
};

/** The shell expands what is unquoted, and the globs that it leaves are expanded as tape would. */
async function expand(operands: readonly string[], context: RunnerContext): Promise<string[]> {
  if (operands.length === 0) return [];
  const files: string[] = [];
  for (const word of await context.list(["printf", "'%s\\0'", ...operands])) {
    const pattern = word.replace(/^(\.\/)+/, "");
    files.push(...(picomatch.scan(pattern).isGlob ? await context.glob([pattern]) : [pattern]));
  }
  return [...new Set(files)];
}
