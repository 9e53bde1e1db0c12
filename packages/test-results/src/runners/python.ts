import { quoteWord } from "@patchproof/command-runner";
import { z } from "zod";
import { crossCheck, parseJson } from "../results.js";
import { valueOf } from "../step.js";
import type { RunnerContext, TestRun } from "../types.js";

const reportSchema = z.object({
  tests: z.array(
    z.object({
      id: z.string(),
      file: z.string().optional(),
      doctest: z.literal(true).optional(),
      status: z.enum(["passed", "failed", "skipped"]),
      message: z.string().optional(),
    }),
  ),
  errors: z.array(z.object({ id: z.string(), message: z.string() })),
});

/** Splits `[uv run] python [flags] -m MODULE args`, or `MODULE args`, into the interpreter and the arguments. */
export function pythonCall(
  words: readonly string[],
  module: string,
): { python: string[]; args: string[] } | undefined {
  // The workspace's environment is on PATH already.
  const rest = /^(uv|poetry|pdm|pipenv) run$/.test(words.slice(0, 2).join(" ")) ? words.slice(2) : words;
  if (valueOf(rest[0]).replace(".", "") === module)
    return { python: ['"$(command -v python || echo python3)"'], args: rest.slice(1) };
  const at = rest.indexOf("-m");
  return /(^|\/)python[\d.]*$/.test(valueOf(rest[0])) && at > 0 && rest[at + 1] === module
    ? { python: rest.slice(0, at), args: rest.slice(at + 2) }
    : undefined;
}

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
tests, errors = {}, []
RANK = ["passed", "skipped", "failed"]

def record(key, status, **details):
    if key not in tests or RANK.index(status) > RANK.index(tests[key]["status"]):
        tests[key] = dict({k: v for k, v in details.items() if v is not None}, status=status)
${launcher}
if __name__ == "__main__":
    sys.path[0] = os.getcwd()
    status = main(sys.argv[1:])
    with open(${JSON.stringify(report)}, "w") as out:
        json.dump({"tests": list(tests.values()), "errors": errors}, out)
    sys.exit(status)
`,
  );
  const result = await context.exec([
    ...(call?.python ?? ["python3"]),
    quoteWord(script),
    ...(call?.args ?? []),
  ]);
  return crossCheck(name, reportSchema.safeParse(parseJson(await context.read(report))).data, result);
}
