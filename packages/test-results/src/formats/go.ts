import { z } from "zod";
import { parseJson, testId } from "../results.js";
import type { RunError, TestResult, TestRun } from "../types.js";

type Status = TestResult["status"];

const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().default(""),
  Test: z.string().optional(),
  Output: z.string().default(""),
  // Since 1.24, the compiler's words are events too. A package names the build that failed it.
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
});
type Event = z.infer<typeof eventSchema>;

const STATUS: Readonly<Record<string, Status>> = { pass: "passed", fail: "failed", skip: "skipped" };
const WORST_FIRST: readonly Status[] = ["failed", "skipped", "passed"];
const FRAME = /^\s*(=== |--- |PASS$|FAIL\b)/;
const MARK = /=== RUN {3}([^ \n]+)\n|--- (PASS|FAIL|SKIP): ([^ \n]+) \(\d+\.\d+s\)\n/g;

/** The events of `go test -json`. No test counts unless its package ended. */
export function parseGoEvents(text: string): TestRun | undefined {
  const events = eventsOf(text);
  const packages = groupBy(events, (event) => event.Package);
  const builds = groupBy(events, (event) => event.ImportPath);
  const tests: TestResult[] = [];
  const errors: RunError[] = [];
  for (const [name, own] of packages) {
    const whole = own.filter(({ Test }) => Test === undefined);
    const end = whole.findLast(({ Action }) => Action in STATUS);
    const results = end ? testsOf(name, own) : [];
    tests.push(...results);

    const printed = outputOf(own);
    const afterTests = printed.slice([...printed.matchAll(MARK)].at(-1)?.index);
    // The last word of a test program that reached its end.
    const verdict = [...afterTests.matchAll(/(PASS|FAIL)\n/g)].at(-1)?.[1];
    const explained = verdict === "FAIL" && results.some(({ status }) => status === "failed");
    if (results.length > 0 && verdict === undefined)
      errors.push({ id: name, message: `ended before its last test:\n${afterTests.trim().slice(0, 1500)}` });
    else if (!end || (end.Action === "fail" && !explained))
      errors.push({
        id: name,
        message: messageOf([...(builds.get(end?.FailedBuild ?? "") ?? []), ...whole]),
      });
  }
  return packages.size === 0 ? undefined : { tests, errors };
}

/** The text that `go test -v` would have printed. */
export function printedByGo(text: string): string {
  return outputOf(eventsOf(text));
}

function eventsOf(text: string): Event[] {
  return text.split("\n").flatMap((line) => {
    // Before 1.24, a package that does not build is reported outside the events.
    const unbuilt = /^FAIL\t(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
    const event =
      unbuilt === undefined ? parseJson(line) : { Action: "fail", Package: unbuilt, Output: `${line}\n` };
    return eventSchema.safeParse(event).data ?? [];
  });
}

/** Each result of a name is kept, the worst first, so that a printed one neither hides nor stands in for the true one. */
function testsOf(name: string, events: readonly Event[]): TestResult[] {
  const byTest = groupBy(events, ({ Test }) => Test);
  // Before 1.20, which has no `start`, Go misses a mark that follows output with no end of line.
  const marks = events.some(({ Action }) => Action === "start")
    ? byTest
    : groupBy(
        Array.from(outputOf(events).matchAll(MARK), ([, started, result = "run", ended]) => ({
          Test: started ?? ended,
          Action: result.toLowerCase(),
        })),
        ({ Test }) => Test,
      );
  return [...marks].flatMap(([test, own]) => {
    const statuses = own.flatMap(({ Action }) => STATUS[Action] ?? []);
    // A benchmark starts as a test does, and has no result.
    if (statuses.length === 0) statuses.push(test.startsWith("Benchmark") ? "skipped" : "failed");
    return statuses
      .sort((a, b) => WORST_FIRST.indexOf(a) - WORST_FIRST.indexOf(b))
      .map((status) => ({
        id: testId(name, [test]),
        status,
        ...(status === "failed" && { message: messageOf(byTest.get(test) ?? []) }),
      }));
  });
}

function outputOf(events: readonly Event[]): string {
  return events.map(({ Output }) => Output).join("");
}

function messageOf(events: readonly Event[]): string {
  return outputOf(events.filter(({ Output }) => !FRAME.test(Output.trimEnd()))).trim();
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
