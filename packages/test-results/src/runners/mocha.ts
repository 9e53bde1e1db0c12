import { quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { crossCheck, miscount, parseJson, testId } from "../results.js";
import { flagValues, globsOf, programOf, withFlags, withoutFlags } from "../step.js";
import type { Runner, TestRun } from "../types.js";

/** Mocha's own JSON reporter can write to a file only since version 9.1, and cannot undo a `bail` in its settings. */
const reporter = (report: string): string => `
const { writeFileSync } = require("fs");
const { inspect } = require("util");
module.exports = function (runner) {
  const results = new Map();
  const log = console.log;
  const fileOf = (test) => test && (test.file || fileOf(test.parent));
  const namesOf = (test) => test.titlePath ? test.titlePath() : [test.fullTitle()];
  const show = (value) => inspect(value, { depth: 6 });
  const explain = (error) => String(error.message) +
    (error.generatedMessage !== true && error.showDiff !== false && (error.expected !== undefined || error.actual !== undefined)
      ? "\\nexpected: " + show(error.expected) + "\\nactual: " + show(error.actual) : "");
  const record = (status) => (test, error) => {
    const message = error ? explain(error) : undefined;
    log(status + ": " + namesOf(test).join(" > ") + (error ? "\\n" + message + "\\n" + (error.stack || "") : ""));
    // A test can fail after it has passed, as when it calls done twice. Parallel runs send copies, which share an id.
    const key = test.__mocha_id__ || test;
    if (results.has(key) && results.get(key).status === "failed") return;
    results.set(key, { status, hook: test.type !== "test", file: fileOf(test), names: namesOf(test), message });
  };
  const goOn = (suite) => (suite.bail && suite.bail(false), (suite.suites || []).forEach(goOn));
  goOn(runner.suite);
  // This is counted before an "only" takes the other tests away. A parallel run counts nothing.
  const declared = runner.total;
  const write = () => writeFileSync(${JSON.stringify(report)}, JSON.stringify({ declared, results: [...results.values()] }));
  runner.on("pass", record("passed")).on("fail", record("failed")).on("pending", record("skipped"));
  runner.on("end", () => (write(), runner.on("fail", write)));
};
`;

const reportSchema = z.object({
  declared: z.int().catch(0),
  results: z.array(
    z.object({
      status: z.enum(["passed", "failed", "skipped"]),
      hook: z.boolean(),
      file: z.string().default(""),
      names: z.array(z.string()),
      message: z.string().optional(),
    }),
  ),
});

export const mocha: Runner = {
  name: "mocha",
  matches: (words) => /^(_|ts-)?mocha$/.test(programOf(words)),
  files: (words) => flagValues(words, /^(-r|--require|--file|--config|--opts)$/).flatMap(globsOf),

  async run([program = "mocha", ...args], context) {
    const [module, report] = [context.freshPath("reporter.cjs"), context.freshPath("mocha.json")];
    await context.workspace.writeFile(module, reporter(report));
    const kept = withoutFlags(args, /^(-b|--bail|-w|--watch)$/, /^(-R|--reporter|-O|--reporter-options?)$/);
    const result = await context.exec([program, ...withFlags(kept, ["--reporter", quoteWord(module)])]);
    return crossCheck("mocha", parseMocha(await context.read(report)), result);
  },
};

function parseMocha(text: string): TestRun | undefined {
  const report = reportSchema.safeParse(parseJson(text)).data;
  if (!report) return undefined;
  const entries = report.results.map(({ names, ...entry }) => ({ ...entry, id: testId(entry.file, names) }));
  const tests = entries.flatMap(({ hook, ...test }) => (hook ? [] : [test]));
  const errors = entries.flatMap(({ hook, id, message = "failed" }) => (hook ? [{ id, message }] : []));
  // A hook that fails accounts for the tests after it.
  const lost = errors.length === 0 && report.declared > tests.length;
  return { tests, errors: lost ? miscount("the totals", "declared", report.declared, tests.length) : errors };
}
