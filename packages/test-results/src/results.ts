import { type CommandResult, explainResult, succeeded } from "@patchproof/command-runner";
import { COVERAGE_FLOOR } from "./coverage.js";
import type { RunError, TestResult, TestRun } from "./types.js";

export function testId(file: string, names: readonly string[]): string {
  return [file, ...names].join(" > ");
}

/**
 * Holds a report against the exit of the process that wrote it. A failure that it does not explain is an error. So is
 * a success despite failed tests, unless the command `mayIgnoreFailures`, as Maven is told to.
 */
export function crossCheck(
  id: string,
  report: TestRun | undefined,
  result: CommandResult,
  { mayIgnoreFailures = false } = {},
): TestRun {
  const error = (what: string): RunError => ({ id, message: `${what}${explainResult(result)}` });
  if (!report) return { tests: [], errors: [error("left no complete report, and ")] };
  const { tests, errors } = report;
  const failed = tests.some(({ status }) => status === "failed");
  if (succeeded(result)) {
    const agrees = !failed || errors.length > 0 || mayIgnoreFailures;
    return agrees ? report : { tests, errors: [error("reported failed tests, but ")] };
  }
  const { outcome } = result;
  // Evaluations pass over the floor, so it must not account for a crash.
  const explained =
    outcome.kind === "exited" &&
    (failed || errors.some((each) => each.id !== COVERAGE_FLOOR || outcome.exitCode <= 2));
  return explained ? report : { tests, errors: [...errors, error("")] };
}

/** An error if a runner counts another number of tests, such as those that `passed`, than were read. */
export function miscount(id: string, which: string, counted: number | undefined, read: number): RunError[] {
  if (counted === undefined || counted === read) return [];
  const message = `Not every test is accounted for: the runner counts ${counted} ${which}, and ${read} were read.`;
  return [{ id, message }];
}

/** For results that come in no fixed order: namesakes change places, so that those that passed get the first ids. */
export function passesFirst(tests: readonly TestResult[]): TestResult[] {
  const queues = new Map<string, TestResult[]>();
  for (const wanted of ["skipped", "failed", "passed"])
    for (const test of tests.filter(({ status }) => status === wanted).reverse())
      if (!queues.get(test.id)?.push(test)) queues.set(test.id, [test]);
  return tests.map((test) => queues.get(test.id)?.pop() ?? test);
}

export function mergeRuns(runs: readonly TestRun[]): TestRun {
  return { tests: runs.flatMap(({ tests }) => tests), errors: runs.flatMap(({ errors }) => errors) };
}

export function numberDuplicates(tests: readonly TestResult[]): TestResult[] {
  const taken = new Set(tests.map(({ id }) => id));
  const counts = new Map<string, number>();
  return tests.map((test) => {
    let count = (counts.get(test.id) ?? 0) + 1;
    while (count > 1 && taken.has(`${test.id} #${count}`)) count++;
    counts.set(test.id, count);
    return count === 1 ? test : { ...test, id: `${test.id} #${count}` };
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
