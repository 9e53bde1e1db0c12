import { z } from "zod";
import { miscount, parseJson } from "../results.js";
import type { TestResult, TestRun } from "../types.js";

const optionalText = z.string().optional().catch(undefined);
const reportSchema = z.object({
  results: z.object({
    summary: z.object({ tests: z.int(), failed: z.int() }).partial().catch({}),
    tests: z.array(
      z.object({
        name: z.string(),
        status: z.string(),
        // A list in the specification, and a string from older reporters.
        suite: z.union([z.array(z.string()), z.string()]).catch([]),
        filePath: optionalText,
        message: optionalText,
        trace: optionalText,
      }),
    ),
  }),
});

export function parseCtrf(text: string): TestRun | undefined {
  const results = reportSchema.safeParse(parseJson(text)).data?.results;
  if (!results) return undefined;
  const tests = results.tests.map(({ name, status, suite, filePath, message, trace }): TestResult => {
    const test = { id: [filePath ?? [], suite, name].flat().join(" > "), file: filePath };
    if (status !== "failed") return { ...test, status: status === "passed" ? status : "skipped" };
    return { ...test, status, message: [message, trace].filter(Boolean).join("\n") || undefined };
  });
  const { tests: total = 0, failed = 0 } = results.summary;
  const red = tests.filter(({ status }) => status === "failed").length;
  // A summary may count fewer, where each try of a test is listed.
  if (total > tests.length) return { tests, errors: miscount("the summary", "in all", total, tests.length) };
  return { tests, errors: failed > red ? miscount("the summary", "failed", failed, red) : [] };
}
