import { SaxesParser } from "saxes";
import type { TestResult, TestRun } from "../types.js";

/** JUnit XML, as its many writers understand it. Undefined unless the document is well formed to its end. */
export function parseJunit(text: string): TestRun | undefined {
  const tests: TestResult[] = [];
  const suites: string[] = [];
  let current: TestResult | undefined;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name: tag, attributes }) => {
    const { name = "", classname, file, message, status } = attributes as Record<string, string | undefined>;
    if (tag === "testsuite") suites.push(name);
    else if (tag === "testcase") {
      const place = [file, classname?.length ? classname : file === undefined ? suites.at(-1) : undefined];
      const id = [...new Set(place.filter(Boolean)), name].join(" > ");
      // GoogleTest and CTest say so in an attribute.
      current = { id, file, status: /^(notrun|disabled|skipped)$/.test(status ?? "") ? "skipped" : "passed" };
    } else if (current && (tag === "failure" || tag === "error"))
      current = { ...current, status: "failed", message };
    else if (current?.status === "passed" && tag === "skipped") current = { ...current, status: "skipped" };
  });
  const describe = (content: string): void => {
    if (current?.status === "failed" && !current.message && content.trim())
      current = { ...current, message: content.trim() };
  };
  parser.on("text", describe);
  parser.on("cdata", describe);
  parser.on("closetag", ({ name: tag }) => {
    if (tag === "testsuite") suites.pop();
    if (tag !== "testcase" || !current) return;
    tests.push(current);
    current = undefined;
  });
  try {
    // Writers pass on control characters from test output, which XML forbids.
    parser
      .write(text.replace(/[^\P{Cc}\t\n\r]|&#(0*([0-8]|1[124-9]|2\d|3[01])|x0*([0-8bcef]|1[\da-f]));/giu, ""))
      .close();
    return { tests, errors: [] };
  } catch {
    return undefined;
  }
}
