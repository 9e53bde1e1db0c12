import { posix } from "node:path";
import { quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { crossCheck, parseJson, testId } from "../results.js";
import { flagValues, globsOf, programOf, splitFlags, valueOf, withoutFlags } from "../step.js";
import type { RunError, Runner, TestResult, TestRun } from "../types.js";

/** A reporter module, as text because it has to run on the workspace's machine. */
const REPORTER = `import { resolve } from "node:path";
export default async function* (source) {
  const printed = new Map();
  for await (const { type, data } of source) {
    // Later releases of Node give a relative path for output, and an absolute one for results.
    const file = resolve(data?.file ?? "");
    if (type === "test:stderr") printed.set(file, ((printed.get(file) ?? "") + data.message).slice(0, 2000));
    if (type !== "test:start" && type !== "test:pass" && type !== "test:fail") continue;
    const error = data.details?.error;
    yield JSON.stringify({
      type, name: String(data.name), nesting: data.nesting, file: data.file,
      suite: data.details?.type === "suite",
      skipped: [data.skip, data.todo, data.expectFailure].some((mark) => mark !== undefined && mark !== false),
      failureType: error?.failureType,
      message: error && String(error.cause?.message ?? error.message),
      stderr: error && printed.get(file),
    }) + "\\n";
  }
  yield '{"type":"end"}\\n';
}
`;

const eventSchema = z.object({
  type: z.enum(["test:start", "test:pass", "test:fail"]),
  name: z.string(),
  nesting: z.int().nonnegative().max(1000),
  file: z.string().default(""),
  suite: z.boolean(),
  skipped: z.boolean(),
  failureType: z.string().optional(),
  message: z.string().optional(),
  stderr: z.string().optional(),
});

const PRELOAD = /^(-r|--require|--import|--(experimental-)?loader|--env-file|--test-global-setup)$/;
const TAKES_VALUE = new RegExp(
  `${PRELOAD.source}|^(-C|--conditions|--test-(concurrency|timeout|shard|(name|skip)-pattern|reporter.*))$`,
);
const DROPPED_SWITCHES = /^(--watch|--experimental-test-coverage|--test-update-snapshots)$/;
const DROPPED_OPTIONS = /^--test-(reporter|reporter-destination|coverage-[a-z]+)$/;

export const nodeTest: Runner = {
  name: "node:test",
  module: "node:test",
  matches: (words) =>
    /^(node|tsx)$/.test(programOf(words)) && words.some((word) => valueOf(word) === "--test"),

  files(words) {
    const { operands } = splitFlags(words.slice(1), TAKES_VALUE);
    return [...flagValues(words, PRELOAD), ...operands.map(valueOf)].flatMap(globsOf);
  },

  async run([program = "node", ...args], context) {
    const { workspace } = context;
    const [reporter, report] = [context.freshPath("reporter.mjs"), context.freshPath("report.jsonl")];
    await workspace.writeFile(reporter, REPORTER);
    const result = await context.exec([
      program,
      ...["--test-reporter=spec", "--test-reporter-destination=stdout"],
      ...[`--test-reporter=${reporter}`, `--test-reporter-destination=${report}`].map(quoteWord),
      ...withoutFlags(args, DROPPED_SWITCHES, DROPPED_OPTIONS),
    ]);
    const text = (await workspace.readFile(report))?.toString();
    return crossCheck(
      "node:test",
      text ? parseEvents(text, posix.join(workspace.root, context.cwd)) : undefined,
      result,
    );
  },
};

function parseEvents(text: string, root: string): TestRun {
  const tests: TestResult[] = [];
  const errors: RunError[] = [];
  const names: string[] = [];
  for (const line of text.split("\n")) {
    const event = eventSchema.safeParse(parseJson(line)).data;
    if (!event) continue;
    const { type, name, nesting, file, message = "failed" } = event;
    if (type === "test:start") {
      names.splice(nesting, Infinity, name);
      continue;
    }
    const id = testId(file, [...names.slice(0, nesting), name]);
    // A file stands in as one test when it has none, exits early or fails outside them. That is never a pass.
    const wholeFile = nesting === 0 && posix.resolve(root, name) === file;
    if (wholeFile || event.suite) {
      if (type === "test:pass" || event.skipped || event.failureType === "subtestsFailed") continue;
      errors.push(wholeFile ? { id: file, message: event.stderr ?? message } : { id, message });
    } else if (event.skipped) {
      tests.push({ id, file, status: "skipped" });
    } else {
      tests.push(
        type === "test:pass" ? { id, file, status: "passed" } : { id, file, status: "failed", message },
      );
    }
  }
  if (!text.endsWith('{"type":"end"}\n'))
    errors.push({ id: "node:test", message: "stopped before its report was complete" });
  return { tests, errors };
}
