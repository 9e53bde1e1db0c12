import { z } from "zod";
import { parseJson, testId } from "../results.js";
import type { TestResult, TestRun } from "../types.js";

const reportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          // Jest 20 has none.
          ancestorTitles: z.array(z.string()).default([]),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string().nullable()).nullish(),
        }),
      ),
    }),
  ),
});

/** Jest's JSON report, which vitest writes too. */
export function parseJestReport(text: string): TestRun | undefined {
  const files = reportSchema.safeParse(parseJson(text)).data?.testResults;
  if (!files) return undefined;
  const tests = files.flatMap((file) =>
    file.assertionResults.map(({ ancestorTitles, title, status, failureMessages }): TestResult => {
      const test = { id: testId(file.name, [...ancestorTitles.filter(Boolean), title]), file: file.name };
      if (status === "failed") return { ...test, status, message: failureMessages?.join("\n") };
      return { ...test, status: status === "passed" ? status : "skipped" };
    }),
  );
  const errors = files
    .filter(
      (file) => file.status === "failed" && !file.assertionResults.some(({ status }) => status === "failed"),
    )
    .map(({ name, message }) => ({
      id: name,
      message: message?.length ? message : "failed outside its tests",
    }));
  return { tests, errors };
}
