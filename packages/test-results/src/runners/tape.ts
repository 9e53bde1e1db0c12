import { posix } from "node:path";
import { explainResult, quoteWord } from "@patchproof/command-runner";
import picomatch from "picomatch";
import { crossCheck, mergeRuns } from "../results.js";
import { flagValues, globsOf, programOf, splitFlags, valueOf } from "../step.js";
import { parseTapeEvents } from "../formats/tape.js";
import type { Runner, RunnerContext, TestRun } from "../types.js";

const PRELOAD = /^(-r|--require|--import)$/;
const TAKES_VALUE = /^(-r|--require|--import|-i|--ignore|--ignore-pattern|--loader)$/;

/**
 * Writes tape's own events to a file. Its TAP would not do: that does not say whose an assertion is, and a name, a
 * comment or whatever the code under test prints can look like a result.
 */
const preload = (report: string): string => `
const { openSync, writeSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { inspect } = require("node:util");
const { stringify } = JSON;
const lib = join(dirname(require.resolve("tape", { paths: [process.cwd()] })), "lib");
const Results = require(join(lib, "results.js"));
const { _watch, close, createStream } = Results.prototype;
const report = openSync(${JSON.stringify(report)}, "a");
const write = (event) => writeSync(report, stringify(event) + "\\n");
const explain = (result) => [
  String(result.name),
  ...["expected", "actual"].filter((key) => key in result).map((key) => key + ": " + inspect(result[key], { depth: 6 })),
  ...(result.at ? ["at: " + result.at] : []),
].join("\\n");
// Tests may make harnesses of their own, which come later.
let main, count = 0;
Results.prototype.createStream = function (...args) {
  main ??= this;
  return createStream.apply(this, args);
};
Results.prototype._watch = function (t) {
  if ((main ??= this) === this) {
    const test = ++count;
    // Early releases never start a test that is skipped.
    if (!t._skip) write({ type: "declared", test });
    t.once("prerun", () => write({ type: "started", test, name: String(t.name), skipped: Boolean(t._skip || t._todo) }));
    t.on("test", () => write({ type: "group", test }));
    t.on("end", () => write({ type: "ended", test }));
    t.on("result", (result) => typeof result === "string" || write({
      type: "assertion", test, skipped: Boolean(result.skip || result.todo), failure: result.ok ? undefined : explain(result),
    }));
  }
  return _watch.call(this, t);
};
Results.prototype.close = function (...args) {
  if (main === this) write({ type: "closed" });
  return close.apply(this, args);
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
      const [hook, report] = [context.freshPath("tape.cjs"), context.freshPath("report.jsonl")];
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
          : parseTapeEvents(text, path, `The process ${explainResult(result, 6)}`);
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
