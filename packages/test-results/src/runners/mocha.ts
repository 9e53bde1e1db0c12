import { quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { crossCheck, parseJson, testId } from "../results.js";
import { flagValues, globsOf, programOf, withoutFlags } from "../step.js";
import type { Runner, TestRun } from "../types.js";

/** Mocha's own JSON reporter can write to a file only since version 9.1, and cannot undo a `bail` in its settings. */
const reporter = (report: string): string => `
module.exports = function (runner) {
  const results = [];
  const fileOf = (test) => test && (test.file || fileOf(test.parent));
  const namesOf = (test) => test.titlePath ? test.titlePath() : [test.fullTitle()];
  const record = (status) => (test, error) =>
    results.push({ status, hook: test.type === "hook", file: fileOf(test), names: namesOf(test), message: error && String(error.message) });
  const goOn = (suite) => (suite.bail && suite.bail(false), (suite.suites || []).forEach(goOn));
  goOn(runner.suite);
  runner.on("pass", record("passed")).on("fail", record("failed")).on("pending", record("skipped"));
  runner.on("end", () => require("fs").writeFileSync(${JSON.stringify(report)}, JSON.stringify(results)));
};
`;

const reportSchema = z.array(
  z.object({
    status: z.enum(["passed", "failed", "skipped"]),
    hook: z.boolean(),
    file: z.string().default(""),
    names: z.array(z.string()),
    message: z.string().optional(),
  }),
);

export const mocha: Runner = {
  name: "mocha",
  matches: (words) => /^(_|ts-)?mocha$/.test(programOf(words)),
  files: (words) => flagValues(words, /^(-r|--require|--file|--config|--opts)$/).flatMap(globsOf),

  async run([program = "mocha", ...args], context) {
    const [module, report] = [context.freshPath("reporter.cjs"), context.freshPath("mocha.json")];
    await context.workspace.writeFile(module, reporter(report));
    const kept = withoutFlags(args, /^(-b|--bail|-w|--watch)$/, /^(-R|--reporter|-O|--reporter-options?)$/);
    const result = await context.exec([program, ...kept, "--reporter", quoteWord(module)]);
    return crossCheck("mocha", parseMocha(await context.read(report)), result);
  },
};

function parseMocha(text: string): TestRun | undefined {
  const entries = reportSchema
    .safeParse(parseJson(text))
    .data?.map(({ names, ...entry }) => ({ ...entry, id: testId(entry.file, names) }));
  if (!entries) return undefined;
  return {
    tests: entries.flatMap(({ hook, ...test }) => (hook ? [] : [test])),
    errors: entries.flatMap(({ hook, id, message = "failed" }) => (hook ? [{ id, message }] : [])),
  };
}
