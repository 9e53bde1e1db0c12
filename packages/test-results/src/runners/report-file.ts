import { quoteWord, succeeded } from "@patchproof/command-runner";
import { withCoverageFloor } from "../coverage.js";
import { parseReport } from "../formats/report.js";
import { withoutRetries } from "../formats/retries.js";
import { crossCheck, mergeRuns } from "../results.js";
import type { Runner } from "../types.js";
import { exitCode } from "./exit-code.js";

/** Any command that writes JUnit, TAP or CTRF files. */
export const reportFile: Runner = {
  name: "report-file",
  matches: () => false,
  files: (words) => exitCode.files(words),

  async run(words, context) {
    // One that is there already came with the patch, or from a build.
    const stale = await context.glob(context.reports);
    if (stale.length > 0) await context.list(["rm", "-f", "--", ...stale.map(quoteWord)]);
    const result = await context.exec(words);
    const files = await context.glob(context.reports);
    const runs = [];
    for (const file of files) {
      runs.push(
        parseReport(await context.read(file)) ?? {
          tests: [],
          listsTries: true,
          errors: [{ id: file, message: "is not a whole JUnit, TAP or CTRF report" }],
        },
      );
    }
    const listed = withCoverageFloor(mergeRuns(runs), result);
    const run = runs.every(({ listsTries }) => listsTries)
      ? withoutRetries(listed, !succeeded(result))
      : listed;
    return crossCheck(context.reports.join(" "), files.length > 0 ? run : undefined, result, {
      mayIgnoreFailures: true,
    });
  },
};
