import { explainResult, succeeded } from "@patchproof/command-runner";
import { COVERAGE_FLOOR } from "../coverage.js";
import { valueOf } from "../step.js";
import type { Runner } from "../types.js";
import { pythonCall } from "./python-call.js";

/** What coverage.py exits with when the total is below `fail_under`. */
const BELOW_FLOOR = 2;

/** `coverage report` after the tests is no test itself. */
export const coverageReport: Runner = {
  name: "coverage report",
  matches: (words) => /^(report|xml|json|html|lcov)$/.test(valueOf(pythonCall(words, "coverage")?.args[0])),
  files: () => ["**/.coveragerc"],

  async run(words, context) {
    const result = await context.exec(words);
    const missed = result.outcome.kind === "exited" && result.outcome.exitCode === BELOW_FLOOR;
    const error = { id: missed ? COVERAGE_FLOOR : words.join(" "), message: explainResult(result) };
    return { tests: [], errors: succeeded(result) ? [] : [error] };
  },
};
