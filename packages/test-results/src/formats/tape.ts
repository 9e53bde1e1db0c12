import { Parser, type Result } from "tap-parser";
import { testId } from "../results.js";
import type { TestResult, TestRun } from "../types.js";
import { describeAssertion } from "./tap.js";

/** A comment that says: the test above has subtests. Like `END`, it cannot be a name, in which tape folds tabs. */
export const GROUP = "#\tgroup\n";
const END = "#\tend\n";

interface Block {
  isGroup?: boolean;
  readonly name: string;
  readonly assertions: Result[];
}

/**
 * Reads tape's TAP, in which a test is a `# name` line and the assertions below it. Without the closing
 * plan line the process died inside the last test, which then fails with `crashMessage`.
 */
export function parseTapeOutput(text: string, file: string, crashMessage: string): TestRun {
  const blocks: Block[] = [];
  const seen = { plan: false, end: false };
  const parser = new Parser();
  parser.on("plan", () => (seen.plan ||= !seen.end));
  parser.on("comment", (comment: string) => {
    const current = blocks.at(-1);
    if (comment === END) seen.end = true;
    else if (comment === GROUP && current) current.isGroup = true;
    else if (!seen.plan && !seen.end) blocks.push({ name: comment.replace(/^# ?|\n$/g, ""), assertions: [] });
  });
  parser.on("assert", (assertion: Result) => blocks.at(-1)?.assertions.push(assertion));
  // At the end the parser adds comments and a plan of its own, which must not be taken for tape's.
  parser.end(text.slice(0, text.lastIndexOf("\n") + 1) + END);

  const tests = blocks.flatMap(({ name, assertions, isGroup }, i): TestResult[] => {
    const id = testId(file, [name.replace(/^(SKIP|TODO) /, "")]);
    const counted = assertions.filter(({ skip, todo }) => !skip && !todo);
    const failure = counted.find(({ ok }) => !ok);
    if (failure) return [{ id, status: "failed", message: describeAssertion(failure) }];
    if (!seen.plan && i === blocks.length - 1) return [{ id, status: "failed", message: crashMessage }];
    if (/^(SKIP|TODO) /.test(name) || (counted.length === 0 && assertions.length > 0))
      return [{ id, status: "skipped" }];
    // A test that only holds other tests is no test itself.
    return isGroup && assertions.length === 0 ? [] : [{ id, status: "passed" }];
  });
  return { tests: tests.map((test) => ({ ...test, file })), errors: [] };
}
