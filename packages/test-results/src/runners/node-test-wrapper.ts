import { posix } from "node:path";
import { quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { withCoverageFloor } from "../coverage.js";
import { DESCRIBE_EVENT, parseNodeEvents } from "../formats/node-test.js";
import { crossCheck, mergeRuns, parseJson } from "../results.js";
import { flagValues, globsOf, programOf } from "../step.js";
import type { Runner, TestRun } from "../types.js";
import { byExitCode, exitCode } from "./exit-code.js";

/**
 * Loaded into every Node process below the command. In those that node:test starts for a file, it copies the events
 * of the tests, so it does not matter which flags or reporters the wrapper has.
 */
const preload = (report: string): string => `
if (process.env.NODE_TEST_CONTEXT && !process.env.PATCHPROOF_IN_TEST) {
  // What a test starts in its turn is not one of the repository's tests.
  process.env.PATCHPROOF_IN_TEST = "1";
  const { openSync, writeSync } = require("node:fs");
  const { Readable, Stream } = require("node:stream");
  const { inspect } = require("node:util");
  const { stringify } = JSON;
  const [report, entry] = [openSync(${JSON.stringify(report)}, "a"), process.argv[1]];
  const write = (event) => event && writeSync(report, stringify({ ...event, entry, pid: process.pid }) + "\\n");
  ${DESCRIBE_EVENT}
  let own, crash;
  Readable.prototype.emit = function (type, ...args) {
    if (typeof type === "string" && this.constructor?.name === "TestsStream" && type.startsWith("test:"))
      if ((own ??= this) === this) write(describeEvent(type, args[0]));
    return Stream.prototype.emit.call(this, type, ...args);
  };
  write({});
  process.on("uncaughtExceptionMonitor", (error) => (crash = inspect(error)));
  process.on("exit", (code) => write({ exitCode: Number(process.exitCode ?? code), crash }));
}
`;

const lineSchema = z.object({
  entry: z.string(),
  pid: z.int(),
  exitCode: z.int().optional(),
  crash: z.string().optional(),
});

/** A program that starts node:test itself. If it turns out not to, it is one test, by its exit code. */
export const nodeTestWrapper: Runner = {
  name: "node:test wrapper",
  matches: (words) => programOf(words) === "borp",
  files: (words) => [
    "**/.borp.{yaml,yml}",
    ...exitCode.files(words),
    ...(programOf(words) === "borp" ? flagValues(words, /^(-P|--post-compile)$/).flatMap(globsOf) : []),
  ],

  async run(words, context) {
    const [hook, report] = [context.freshPath("node-test.cjs"), context.freshPath("report.jsonl")];
    await context.workspace.writeFile(hook, preload(report));
    const result = await context.exec([
      `unset PATCHPROOF_IN_TEST; export NODE_OPTIONS=${quoteWord(`--require ${JSON.stringify(hook)} `)}"$NODE_OPTIONS";`,
      ...words,
    ]);
    const text = await context.read(report);
    if (text === "") return byExitCode(words, result);
    const run = parseProcesses(text, posix.join(context.workspace.root, context.cwd));
    return crossCheck("node:test", withCoverageFloor(run, result), result, { mayIgnoreFailures: true });
  },
};

/** Files run at the same time, so their lines are mixed. */
function parseProcesses(text: string, root: string): TestRun {
  const processes = new Map<string, z.infer<typeof lineSchema> & { lines: string[] }>();
  for (const line of text.split("\n")) {
    const fields = lineSchema.safeParse(parseJson(line)).data;
    if (!fields) continue;
    const key = `${fields.entry} ${fields.pid}`;
    const lines = processes.get(key)?.lines ?? [];
    lines.push(line);
    processes.set(key, { ...processes.get(key), ...fields, lines });
  }
  const runs = [...processes.values()]
    .sort((a, b) => a.entry.localeCompare(b.entry, "en"))
    .map(({ entry, exitCode: code, crash, lines }): TestRun => {
      const { tests, errors } = parseNodeEvents(lines, root);
      const explained = errors.length > 0 || tests.some(({ status }) => status === "failed");
      if (code === 0 || (explained && code !== undefined)) return { tests, errors };
      const message =
        crash ?? (code === undefined ? "was stopped before its end" : `exited with code ${code}`);
      return { tests, errors: [...errors, { id: entry, message }] };
    });
  return mergeRuns(runs);
}
