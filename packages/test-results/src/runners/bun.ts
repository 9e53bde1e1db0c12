import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { quoteWord, succeeded } from "@patchproof/command-runner";
import { parseJunit } from "../formats/junit.js";
import { withoutRetries } from "../formats/retries.js";
import { crossCheck } from "../results.js";
import { flagValues, globsOf, programOf, withoutFlags } from "../step.js";
import type { Runner, TestRun } from "../types.js";

/** Later releases list what goes wrong outside the tests as a test of this name. */
const UNHANDLED = " > (unhandled error)";

export const bunTest: Runner = {
  name: "bun:test",
  matches: (words) => programOf(words) === "bun" && words[1] === "test",
  files: (words) => ["**/bunfig.toml", ...flagValues(words, /^--preload$/).flatMap(globsOf)],

  async run(words, context) {
    const report = context.freshPath("bun.xml");
    const kept = withoutFlags(
      words,
      /^(--(watch|bail|coverage|update-snapshots)|-u)$/,
      /^--reporter(-outfile)?$/,
    );
    const result = await context.exec([
      ...kept,
      "--reporter=junit",
      quoteWord(`--reporter-outfile=${report}`),
    ]);
    const listed = parseJunit(await context.read(report));
    const printed = stripVTControlCharacters(result.stderr.text);
    const run = listed && withoutRetries(complete(listed, printed, context.cwd), !succeeded(result));
    return crossCheck("bun:test", run, result);
  },
};

/** Earlier releases only print why a test failed, and that something did outside the tests. */
function complete(run: TestRun, printed: string, cwd: string): TestRun {
  const reasons = printed
    .split(/^(?=\((?:pass|fail|skip|todo)\) )/m)
    .flatMap((part, i, parts) => (part.startsWith("(fail) ") ? [{ part, before: parts[i - 1] ?? "" }] : []));
  const tests = run.tests
    .filter(({ id }) => !id.endsWith(UNHANDLED))
    .map((test) => {
      const file = test.file && posix.join(cwd, test.file);
      if (test.status !== "failed" || test.message) return { ...test, file };
      const name = test.id.split(" > ").at(-1) ?? "";
      const at = reasons.findIndex(({ part }) => part.split("\n", 1)[0]?.includes(name));
      const before = at < 0 ? "" : (reasons.splice(at, 1)[0]?.before ?? "");
      return {
        ...test,
        file,
        message: before
          .split(/^(?=\w*[eE]rror: )/m)
          .slice(1)
          .at(-1)
          ?.trim(),
      };
    });
  const outside = run.tests
    .filter(({ id }) => id.endsWith(UNHANDLED))
    .map(({ id, message = "failed" }) => ({ id: id.slice(0, -UNHANDLED.length), message }));
  const unlisted = /^# Unhandled error between tests\n-+\n([^]*?)\n-+$/m.exec(printed)?.[1];
  if (outside.length === 0 && unlisted !== undefined) outside.push({ id: "bun:test", message: unlisted });
  return { tests, errors: [...run.errors, ...outside] };
}
