import { passesFirst } from "../results.js";
import type { TestResult, TestRun } from "../types.js";

/**
 * A JUnit or CTRF file may list each try of a test, which then looks like namesakes. A failure is taken for a try
 * when its name comes again. No pass is dropped, so breaking one of several namesakes still costs an id.
 */
export function withoutRetries({ tests, errors }: TestRun, commandFailed: boolean): TestRun {
  const last = new Map(tests.flatMap((test) => (test.status === "skipped" ? [] : [[test.id, test]])));
  const isFailed = ({ status }: TestResult): boolean => status === "failed";
  const final = tests.filter((test) => !isFailed(test) || last.get(test.id) === test);
  // If nothing else accounts for the command's failure, they were namesakes after all.
  const wereTries = !commandFailed || errors.length > 0 || final.some(isFailed);
  return { tests: passesFirst(wereTries ? final : tests), errors };
}
