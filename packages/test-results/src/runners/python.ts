import { quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { crossCheck, miscount, parseJson } from "../results.js";
import type { RunnerContext, TestRun } from "../types.js";
import type { pythonCall } from "./python-call.js";

const reportSchema = z.object({
  tests: z.array(
    z.object({
      id: z.string(),
      file: z.string().optional(),
      alias: z.string().optional(),
      doctest: z.literal(true).optional(),
      status: z.enum(["passed", "failed", "skipped"]),
      message: z.string().optional(),
      subtests: z.object({ passed: z.int(), skipped: z.int() }),
    }),
  ),
  errors: z.array(z.object({ id: z.string(), message: z.string() })),
  collected: z.int().optional(),
});

/**
 * Runs a launcher that defines `main`. It has its runner imported before the checkout is on the path, so no
 * file there can stand in for the runner. The report is written at the end, so a crash leaves none.
 */
export async function launch(
  name: string,
  launcher: string,
  call: ReturnType<typeof pythonCall>,
  context: RunnerContext,
): Promise<TestRun> {
  const folder = context.freshPath("python");
  const [script, report] = [`${folder}/launcher.py`, `${folder}/report.json`];
  await context.workspace.writeFile(
    script,
    `import json, os, sys
tests, errors, totals = {}, [], {}
RANK = ["passed", "skipped", "failed"]

def record(key, status, subtest=False, **details):
    subtests = tests[key]["subtests"] if key in tests else {"passed": 0, "skipped": 0}
    if subtest and status != "failed":
        subtests[status] += 1
        status = "passed"
    if key not in tests or RANK.index(status) > RANK.index(tests[key]["status"]):
        tests[key] = dict({k: v for k, v in details.items() if v is not None}, status=status, subtests=subtests)
${launcher}
if __name__ == "__main__":
    sys.path[0] = os.getcwd()
    status = main(sys.argv[1:])
    with open(${JSON.stringify(report)}, "w") as out:
        json.dump(dict(totals, tests=list(tests.values()), errors=errors), out)
    sys.exit(status)
`,
  );
  const result = await context.exec([
    ...(call?.python ?? ["python3"]),
    quoteWord(script),
    ...(call?.args ?? []),
  ]);
  return crossCheck(name, parsePythonReport(await context.read(report)), result);
}

function parsePythonReport(text: string): TestRun | undefined {
  const report = reportSchema.safeParse(parseJson(text)).data;
  if (!report) return undefined;
  const tests = report.tests.map(({ subtests: { passed, skipped }, ...test }) => {
    if (skipped === 0) return test;
    if (passed === 0 && test.status === "passed") return { ...test, status: "skipped" as const };
    // The other subtests still count. With the number in the id, a patch cannot pass by skipping one more.
    return { ...test, id: `${test.id} (subtests skipped: ${skipped})` };
  });
  const lost = (report.collected ?? 0) > tests.length;
  const errors = lost ? miscount("the totals", "collected", report.collected, tests.length) : [];
  return { tests, errors: [...report.errors, ...errors] };
}
