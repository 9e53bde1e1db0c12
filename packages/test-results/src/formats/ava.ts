import { miscount, passesFirst } from "../results.js";
import type { TestResult, TestRun } from "../types.js";
import { parseTap } from "./tap.js";

/** AVA reports what goes wrong with a file or a hook as one more failed test. */
const PROBLEM =
  /^(Uncaught exception|Unhandled rejection|No tests found|\w*Error\b|Exited because|\S+ exited )|(^| > )(before|after)(Each)?(\.always)? hook\b/;
const TOTALS = /^1\.\.(\d+)\n# tests (\d+)\n# pass (\d+)\n(?:# skip (\d+)\n)?# fail (\d+)\n/m;
const POINT = /^((?:not )?ok \d+ - )(.*)\n( {2}---\n)?/gm;

/** AVA's TAP. Undefined without the totals, which come last. */
export function parseAva(text: string): TestRun | undefined {
  const totals = TOTALS.exec(text);
  if (!totals) return undefined;
  const [planned = 0, ran = 0, passed = 0, skipped = 0, red = 0] = Array.from(totals, (n?: string) =>
    Number(n ?? 0),
  ).slice(1);
  const [todo, failed] = [planned - ran, ran - passed - skipped];

  // What a test logs comes between its line and its details.
  const lines = text.slice(0, totals.index).replace(/^#.*\n/gm, "");
  const body = lines.replace(POINT, (_, head: string, rest: string, yaml?: string) => {
    // AVA does not escape a title, so only the very marks that it writes are directives.
    const mark = head.startsWith("ok") ? skipped > 0 && " # SKIP" : !yaml && " # TODO";
    const directive = mark && rest.endsWith(mark) ? mark : "";
    const title = rest.slice(0, rest.length - directive.length);
    return `${head}${title.replace(/(?<=^|\s)#/g, "\\#")}${directive}\n${yaml ?? ""}`;
  });
  // Its own plan leaves out the points that report a problem.
  const points = parseTap(`${body}1..${body.match(POINT)?.length ?? 0}\n`)?.points.map(
    ({ names, status, message }): TestResult => ({
      id: names.join(" > ").replaceAll(" › ", " > "),
      status,
      message,
    }),
  );
  if (!points) return undefined;

  const count = (tests: TestResult[], wanted: string): number =>
    tests.filter(({ status }) => status === wanted).length;
  const allAreTests = red === failed + todo && count(points, "failed") === failed;
  const isProblem = ({ id, status }: TestResult): boolean =>
    status === "failed" && ((!allAreTests && PROBLEM.test(id)) || id.endsWith(" # SKIP"));
  const tests = points.filter((point) => !isProblem(point));
  const errors = points.filter(isProblem).map(({ id, message = "failed" }) => ({ id, message }));
  return {
    // Files whose short names are alike run at the same time.
    tests: passesFirst(tests),
    errors: [
      ...errors,
      // Early releases leave expected failures out of this total.
      ...(passed > count(tests, "passed") ? miscount("ava", "passed", passed, count(tests, "passed")) : []),
      // A hook with a title of its own looks like a test. What a crash kept from running counts as failed.
      ...(errors.length === 0 || count(tests, "failed") > failed
        ? miscount("ava", "failed", failed, count(tests, "failed"))
        : []),
    ],
  };
}
