import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { quoteWord } from "@patchproof/command-runner";
import { DESCRIBE_EVENT, parseNodeEvents } from "../formats/node-test.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, splitFlags, valueOf, withoutFlags } from "../step.js";
import type { Runner, TestRun } from "../types.js";

/** A reporter module, as text because it has to run on the workspace's machine. */
const REPORTER = `import { resolve } from "node:path";
import { inspect } from "node:util";
${DESCRIBE_EVENT}
export default async function* (source) {
  const printed = new Map();
  for await (const { type, data } of source) {
    // Later releases of Node give a relative path for output, and an absolute one for results.
    const file = resolve(data?.file ?? "");
    if (type === "test:stderr") printed.set(file, ((printed.get(file) ?? "") + data.message).slice(0, 2000));
    const event = describeEvent(type, data);
    if (event) yield JSON.stringify({ ...event, stderr: event.message && printed.get(file) }) + "\\n";
  }
  yield '{"type":"end"}\\n';
}
`;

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
      // Node reads the name as a URL, in which `%`, `#` and `?` mean something.
      ...[`--test-reporter=${pathToFileURL(reporter).href}`, `--test-reporter-destination=${report}`].map(
        quoteWord,
      ),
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
  const run = parseNodeEvents(text.split("\n"), root);
  if (text.endsWith('{"type":"end"}\n')) return run;
  const error = { id: "node:test", message: "stopped before its report was complete" };
  return { ...run, errors: [...run.errors, error] };
}
