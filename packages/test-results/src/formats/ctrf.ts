import { z } from "zod";
import { parseJson } from "../results.js";
import type { TestResult, TestRun } from "../types.js";

const optionalText = z.string().optional().catch(undefined);
const reportSchema = z.object({
  results: z.object({
    tests: z.array(
      z.object({
        name: z.string(),
        status: z.string(),
        // A list in the specification, and a string from older reporters.
        suite: z.union([z.array(z.string()), z.string()]).catch([]),
        filePath: optionalText,
        message: optionalText,
      }),
    ),
  }),
});

export function parseCtrf(text: string): TestRun | undefined {
  const tests = reportSchema
    .safeParse(parseJson(text))
    .data?.results.tests.map(({ name, status, suite, filePath, message }): TestResult => {
      const test = { id: [filePath ?? [], suite, name].flat().join(" > "), file: filePath };
      if (status === "failed") return { ...test, status, message };
      return { ...test, status: status === "passed" ? status : "skipped" };
    });
  return tests && { tests, errors: [] };
}
