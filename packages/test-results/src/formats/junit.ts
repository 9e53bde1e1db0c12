import { SaxesParser } from "saxes";
import { miscount } from "../results.js";
import type { RunError, TestResult, TestRun } from "../types.js";

type Attributes = Record<string, string | undefined>;

interface Suite {
  readonly attributes: Attributes;
  /** The index of its first test. */
  readonly start: number;
  holdsSuites?: boolean;
}

/** JUnit XML, as its many writers understand it. Undefined unless the document is well formed to its end. */
export function parseJunit(text: string): TestRun | undefined {
  const tests: TestResult[] = [];
  const errors: RunError[] = [];
  const suites: Suite[] = [];
  let current: TestResult | undefined;
  let failure: { summary: string; body: string } | undefined;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name: tag, attributes }) => {
    const { name = "", classname, file, message = "", status = "" } = attributes as Attributes;
    const suite = suites.at(-1);
    if (tag === "testsuite") {
      if (suite) suite.holdsSuites = true;
      suites.push({ attributes, start: tests.length });
    } else if (tag === "testcase") {
      const place = [file, classname?.length ? classname : file === undefined ? suite?.attributes.name : ""];
      const id = [...new Set(place.filter(Boolean)), name].join(" > ");
      // GoogleTest and CTest say so in an attribute.
      const skipped = /^(notrun|disabled|skipped)$/.test(status);
      current = { id, file, status: /^fail(ed)?$/.test(status) ? "failed" : skipped ? "skipped" : "passed" };
    } else if (tag === "failure" || tag === "error") failure = { summary: message, body: "" };
    else if (current?.status === "passed" && tag === "skipped") current = { ...current, status: "skipped" };
  });
  const describe = (content: string): void => {
    if (failure) failure.body += content;
  };
  parser.on("text", describe);
  parser.on("cdata", describe);
  parser.on("closetag", ({ name: tag }) => {
    if (failure && (tag === "failure" || tag === "error")) {
      // The values are often in the body alone.
      const { summary, body } = failure;
      const message = (body.includes(summary.trim()) ? body : `${summary}\n${body}`).trim();
      if (current)
        current = { ...current, status: "failed", message: current.message ?? (message || undefined) };
      else errors.push({ id: nameOf(suites.at(-1)), message: message || "failed outside its tests" });
      failure = undefined;
    } else if (tag === "testcase" && current) {
      tests.push(current);
      current = undefined;
    } else if (tag === "testsuite") {
      const suite = suites.pop();
      if (suite) errors.push(...closeSuite(suite, tests));
    }
  });
  try {
    // Writers pass on control characters from test output, which XML forbids.
    parser
      .write(text.replace(/[^\P{Cc}\t\n\r]|&#(0*([0-8]|1[124-9]|2\d|3[01])|x0*([0-8bcef]|1[\da-f]));/giu, ""))
      .close();
    return { tests, errors };
  } catch {
    return undefined;
  }
}

function nameOf(suite: Suite | undefined): string {
  return suite?.attributes.name?.length ? suite.attributes.name : "the test suite";
}

/** Holds a suite's tests, which are the last of `tests`, against its totals. Writers differ on what those count. */
function closeSuite(suite: Suite, tests: TestResult[]): RunError[] {
  const total = (...keys: string[]): number =>
    keys.reduce((sum, key) => sum + (Number(suite.attributes[key]) || 0), 0);
  const isPytest = suite.attributes.name === "pytest";
  if (isPytest) {
    // Its ids are unique. A try that failed and was run again is listed with no failure, so only the last is true.
    const last = new Map(tests.splice(suite.start).map((test) => [test.id, test]));
    for (const test of last.values()) tests.push(test);
  }
  const own = tests.slice(suite.start);
  if (!own.some(({ status }) => status === "failed") && total("failures", "errors") > 0)
    return miscount(nameOf(suite), "failed", total("failures", "errors"), 0);
  // Pytest counts subtests, which it does not list.
  const lost = !suite.holdsSuites && !isPytest && total("tests") - total("skipped", "disabled") > own.length;
  return lost ? miscount(nameOf(suite), "in all", total("tests"), own.length) : [];
}
