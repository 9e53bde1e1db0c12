import { type CommandResult, explainResult, quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { parseJestReport } from "../formats/jest.js";
import { crossCheck, parseJson, testId } from "../results.js";
import { flagValues, globsOf, programOf, valueOf, withFlags, withoutFlags } from "../step.js";
import type { Runner, TestRun } from "../types.js";

const DROPPED_SWITCHES =
  /^(--run|--watch|-w|--ui|--update|-u|--coverage|--coverage\.(enabled|all)|--no-coverage|--changed)$/;
const DROPPED_OPTIONS = /^(--reporters?|--outputFile(\..*)?|--bail)$/;

/** Writes what the JSON report leaves out: differences, the errors of hooks, and errors that no test caught. */
const reporter = (path: string): string => `
import { writeFileSync } from "node:fs";
const explain = (error) => String(error?.message ?? error);
const differenceOf = ({ diff, expected, actual }) =>
  diff || ([expected, actual].some((value) => value !== undefined && value !== "undefined") ? "expected: " + expected + "\\nactual: " + actual : "");
export default class {
  onInit(vitest) { this.config = vitest.config; }
  onTestRunEnd(modules, errors) { this.onFinished(modules.map(({ task }) => task), errors); }
  onFinished(files = [], errors = []) {
    const failures = [];
    const visit = (task, names) => {
      const own = (task.result?.errors ?? [task.result?.error]).filter(Boolean);
      if (task.result?.state === "fail" && (own.length > 0 || !task.tasks))
        failures.push({ names, isTest: !task.tasks, message: own.map(explain).join("\\n"), difference: own.map(differenceOf).join("\\n").trim() });
      for (const inner of task.tasks ?? []) visit(inner, [...names, inner.name]);
    };
    for (const file of files) visit(file, [file.filepath]);
    const unhandled = this.config?.dangerouslyIgnoreUnhandledErrors ? [] : errors.map(explain);
    writeFileSync(${JSON.stringify(path)}, JSON.stringify({ failures, unhandled }));
  }
}
`;

const detailsSchema = z.object({
  failures: z.array(
    z.object({
      names: z.array(z.string()),
      isTest: z.boolean(),
      message: z.string(),
      difference: z.string(),
    }),
  ),
  unhandled: z.array(z.string()),
});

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
    const [module, details] = [context.freshPath("reporter.mjs"), context.freshPath("details.json")];
    await context.workspace.writeFile(module, reporter(details));
    const words = withFlags(
      [program, "run", ...withoutFlags(args, DROPPED_SWITCHES, DROPPED_OPTIONS)],
      [
        ...["default", "json", module].map((name) => quoteWord(`--reporter=${name}`)),
        // Up to 1.0, `--coverage.enabled=false` turns it on.
        ...[quoteWord(`--outputFile=${report}`), "--no-coverage"],
      ],
    );
    const first = await context.exec(withFlags(words, ["--bail=0"]));
    // Early releases cannot bail, and refuse the flag.
    const result = first.stderr.text.includes("Unknown option `--bail`") ? await context.exec(words) : first;
    const run = parseJestReport(await context.read(report));
    return crossCheck("vitest", run && withDetails(run, await context.read(details), result), result);
  },
};

function withDetails(run: TestRun, text: string, result: CommandResult): TestRun {
  const { failures = [], unhandled = [] } = detailsSchema.safeParse(parseJson(text)).data ?? {};
  const named = failures.map(({ names: [file = "", ...names], ...rest }) => ({
    ...rest,
    id: testId(file, names),
  }));
  const ofTests = named.filter(({ isTest }) => isTest);
  const tests = run.tests.map((test) => {
    const at = test.status === "failed" ? ofTests.findIndex(({ id }) => id === test.id) : -1;
    const difference = at < 0 ? "" : ofTests.splice(at, 1)[0]?.difference;
    // It goes before the stack, which may be long enough to be cut.
    return difference
      ? { ...test, message: (test.message ?? "").replace(/(?=\n +at )|$/, () => `\n${difference}`) }
      : test;
  });
  const ofHooks = named
    .filter(({ id, isTest }) => !isTest && !run.errors.some((error) => error.id === id))
    .map(({ id, message }) => ({ id, message }));
  const message = `No test caught these errors:\n${unhandled.join("\n")}\nIt ${explainResult(result, 1)}`;
  return {
    tests,
    errors: [...run.errors, ...ofHooks, ...(unhandled.length > 0 ? [{ id: "vitest", message }] : [])],
  };
}
