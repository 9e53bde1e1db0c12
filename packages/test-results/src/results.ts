import { type CommandResult, explainResult, succeeded } from "@patchproof/command-runner";
import type { RunError, TestResult, TestRun } from "./types.js";

export function testId(file: string, names: readonly string[]): string {
  return [file, ...names].join(" > ");
}

/** Holds a report against the exit of the process that wrote it. A failure that it does not explain is an error. */
export function crossCheck(id: string, report: TestRun | undefined, result: CommandResult): TestRun {
  const error = (what: string): RunError => ({ id, message: `${what}${explainResult(result)}` });
  if (!report) return { tests: [], errors: [error("left no complete report, and ")] };
  const explained = report.errors.length > 0 || report.tests.some(({ status }) => status === "failed");
  if (succeeded(result) || (explained && result.outcome.kind === "exited")) return report;
  return { tests: report.tests, errors: [...report.errors, error("")] };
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
