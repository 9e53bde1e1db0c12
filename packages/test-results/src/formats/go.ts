import { z } from "zod";
import { parseJson, testId } from "../results.js";
import type { RunError, TestResult, TestRun } from "../types.js";

const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().default(""),
  Test: z.string().optional(),
  Output: z.string().default(""),
});
const STATUS: Readonly<Record<string, TestResult["status"]>> = {
  pass: "passed",
  fail: "failed",
  skip: "skipped",
};
const FRAME = /^\s*(=== |--- |PASS$|FAIL\b)/;

interface Subject {
  status?: TestResult["status"];
  output: string;
}

/**
 * The events of `go test -json`. Go makes them from printed text, so a test that is reported twice keeps
 * the worse result, and no test counts unless its package ended.
 */
export function parseGoEvents(text: string): TestRun | undefined {
  const packages = new Map<string, Map<string | undefined, Subject>>();
  for (const line of text.split("\n")) {
    // Before 1.24, a package that does not build is reported outside the events.
    const unbuilt = /^FAIL\t(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
    const event = eventSchema.safeParse(
      unbuilt === undefined ? parseJson(line) : { Action: "fail", Package: unbuilt },
    ).data;
    if (!event?.Package) continue;
    const subjects = packages.get(event.Package) ?? new Map<string | undefined, Subject>();
    const subject = subjects.get(event.Test) ?? { output: "" };
    packages.set(event.Package, subjects.set(event.Test, subject));
    if (subject.output.length < 4000 && !FRAME.test(event.Output.trimEnd())) subject.output += event.Output;
    if (subject.status === undefined || subject.status === "passed")
      subject.status = STATUS[event.Action] ?? subject.status;
  }

  const tests: TestResult[] = [];
  const errors: RunError[] = [];
  for (const [name, subjects] of packages) {
    const whole = subjects.get(undefined);
    // Before 1.20, a result is lost when a test prints without ending its line.
    const unended = whole?.status === "passed" ? "skipped" : "failed";
    const own = [...subjects].flatMap(([test, { status = unended, output }]) =>
      test === undefined
        ? []
        : [{ id: testId(name, [test]), status, ...(status === "failed" && { message: output.trim() }) }],
    );
    if (whole?.status !== undefined) tests.push(...own);
    const explained =
      whole?.status === "failed"
        ? own.some(({ status }) => status === "failed")
        : whole?.status !== undefined;
    if (!explained) errors.push({ id: name, message: whole?.output.trim() ?? "" });
  }
  return packages.size === 0 ? undefined : { tests, errors };
}
