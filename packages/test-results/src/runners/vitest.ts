import { quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { crossCheck, parseJson, testId } from "../results.js";
import { flagValues, globsOf, programOf, valueOf, withoutFlags } from "../step.js";
import type { Runner, TestResult, TestRun } from "../types.js";

const reportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string().nullable()).nullish(),
        }),
      ),
    }),
  ),
});

const DROPPED_SWITCHES =
  /^(--run|--watch|-w|--ui|--update|-u|--coverage|--coverage\.(enabled|all)|--no-coverage|--changed)$/;
const DROPPED_OPTIONS = /^(--reporters?|--outputFile(\..*)?|--bail)$/;

export const vitest: Runner = {
  name: "vitest",
  matches: (words) =>
    /^vitest(\.mjs)?$/.test(programOf(words)) && !/^(bench|typecheck|list)$/.test(valueOf(words[1])),
  files: (words) => [
    "**/vitest.*",
    "**/vitest-setup.*",
    ...flagValues(words, /^(-c|--config|--workspace)$/).flatMap(globsOf),
  ],

  async run([program = "vitest", ...rest], context) {
    const report = context.freshPath("vitest.json");
    const args = /^(run|watch|dev)$/.test(valueOf(rest[0])) ? rest.slice(1) : rest;
    const result = await context.exec([
      ...[program, "run", ...withoutFlags(args, DROPPED_SWITCHES, DROPPED_OPTIONS)],
      ...["--reporter=json", quoteWord(`--outputFile=${report}`), "--coverage.enabled=false", "--bail=0"],
    ]);
    return crossCheck(
      "vitest",
      parseVitest((await context.workspace.readFile(report))?.toString() ?? ""),
      result,
    );
  },
};

function parseVitest(text: string): TestRun | undefined {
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
