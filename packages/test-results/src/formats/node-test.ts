import { posix } from "node:path";
import { z } from "zod";
import { miscount, parseJson, testId } from "../results.js";
import type { RunError, TestResult, TestRun } from "../types.js";

/** A function, as text because it has to run on the workspace's machine. It needs `inspect` from node:util. */
export const DESCRIBE_EVENT = `function describeEvent(type, data) {
  if (!/^test:(enqueue|start|pass|fail)$/.test(type)) return undefined;
  const error = data.details?.error;
  const cause = error?.cause;
  // An assertion with a message of its own leaves its values out of it.
  const values = cause?.generatedMessage !== true && (cause?.expected !== undefined || cause?.actual !== undefined);
  return {
    type, name: String(data.name), nesting: data.nesting, file: data.file,
    atTop: (data.line ?? 1) === 1 && (data.column ?? 1) === 1,
    suite: data.details?.type === "suite",
    skipped: [data.skip, data.todo, data.expectFailure].some((mark) => mark !== undefined && mark !== false),
    failureType: error?.failureType,
    message: error && String(cause?.message ?? error.message) +
      (values ? "\\nexpected: " + inspect(cause.expected) + "\\nactual: " + inspect(cause.actual) : ""),
  };
}`;

const eventSchema = z.object({
  type: z.enum(["test:enqueue", "test:start", "test:pass", "test:fail"]),
  name: z.string(),
  nesting: z.int().nonnegative().max(1000),
  file: z.string().default(""),
  atTop: z.boolean(),
  suite: z.boolean(),
  skipped: z.boolean(),
  failureType: z.string().optional(),
  message: z.string().optional(),
  stderr: z.string().optional(),
});

/** Reads lines of events, from a run in the folder `root`. */
export function parseNodeEvents(lines: readonly string[], root: string): TestRun {
  const tests: TestResult[] = [];
  const errors: RunError[] = [];
  const names: string[] = [];
  const counts = new Map<string, { declared: number; ended: number }>();
  for (const line of lines) {
    const event = eventSchema.safeParse(parseJson(line)).data;
    if (!event) continue;
    const { type, name, nesting, file, message = "failed" } = event;
    if (type === "test:start") {
      names.splice(nesting, Infinity, name);
      continue;
    }
    // A file stands in as one test when it has none, exits early or fails outside them. That is never a pass.
    const wholeFile = nesting === 0 && event.atTop && posix.resolve(root, name) === file;
    const count = counts.get(file) ?? { declared: 0, ended: 0 };
    counts.set(file, count);
    if (!wholeFile) count[type === "test:enqueue" ? "declared" : "ended"]++;
    if (type === "test:enqueue") continue;

    const id = testId(file, [...names.slice(0, nesting), name]);
    if (wholeFile || event.suite) {
      if (type === "test:pass" || event.skipped || event.failureType === "subtestsFailed") continue;
      errors.push(wholeFile ? { id: file, message: event.stderr ?? message } : { id, message });
    } else if (event.skipped) {
      tests.push({ id, file, status: "skipped" });
    } else {
      tests.push(
        type === "test:pass" ? { id, file, status: "passed" } : { id, file, status: "failed", message },
      );
    }
  }
  for (const [file, { declared, ended }] of counts)
    if (declared > ended && !errors.some(({ id }) => id === file))
      errors.push(...miscount(file, "declared", declared, ended));
  return { tests, errors };
}
