import { z } from "zod";
import { miscount, parseJson, testId } from "../results.js";
import type { TestResult, TestRun } from "../types.js";

const reportSchema = z.object({
  numTotalTests: z.int().optional(),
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
  const report = reportSchema.safeParse(parseJson(text)).data;
  if (!report) return undefined;
  // A file that is in several projects comes once for each, in the order in which they ended.
  const outcomes = (file: (typeof report.testResults)[number]): string =>
    `${file.name} ${file.assertionResults.map(({ status }) => (status === "passed" ? 0 : 1)).join("")}`;
  const files = report.testResults.toSorted((a, b) => outcomes(a).localeCompare(outcomes(b), "en"));
  const tests = files.flatMap((file) =>
    file.assertionResults.map(({ ancestorTitles, title, status, failureMessages }): TestResult => {
      const test = { id: testId(file.name, [...ancestorTitles.filter(Boolean), title]), file: file.name };
      if (status === "failed") return { ...test, status, message: failureMessages?.join("\n") };
      return { ...test, status: status === "passed" ? status : "skipped" };
    }),
  );
  const errors = files
    .filter(
      (file) =>
        file.status === "failed" &&
        // Jest's heading for a hook that fails, which a failed test in the same file must not hide.
        (/● .{0,8}Test suite failed to run/.test(file.message ?? "") ||
          !file.assertionResults.some(({ status }) => status === "failed")),
    )
    .map(({ name, message }) => ({
      id: name,
      message: message?.length ? message : "failed outside its tests",
    }));
  return {
    tests,
    errors: [...errors, ...miscount("the totals", "in all", report.numTotalTests, tests.length)],
  };
}
