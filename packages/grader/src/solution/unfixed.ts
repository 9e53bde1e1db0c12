import type { Measured } from "../baseline/types.js";

/** Whether a run at the base shows that each of the solution's test files passes with no fix. */
export function passesUnfixed({ run, buildProblem, unmet }: Measured, testFiles: readonly string[]): boolean {
  const ran = new Set(run.tests.map(({ file }) => file));
  return (
    buildProblem === undefined &&
    unmet === undefined &&
    run.errors.length === 0 &&
    run.tests.length > 0 &&
    run.tests.every(({ status, byExitCode }) => status === "passed" && !byExitCode) &&
    // Go names no files, and runs all those of a package.
    testFiles.every((path) => ran.has(path) || path.endsWith("_test.go"))
  );
}
