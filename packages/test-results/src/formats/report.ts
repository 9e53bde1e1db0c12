import type { TestRun } from "../types.js";
import { parseCtrf } from "./ctrf.js";
import { parseJunit } from "./junit.js";
import { parseTap } from "./tap.js";

/** A JUnit, CTRF or TAP file, told apart by its first character. Undefined unless it is whole. */
export function parseReport(content: string): TestRun | undefined {
  const text = content.trimStart();
  if (text.startsWith("<")) return parseJunit(text);
  if (text.startsWith("{")) return parseCtrf(text);
  const tests = parseTap(text)?.map(({ names, status, message }) => ({
    id: names.join(" > "),
    status,
    message,
  }));
  return tests && { tests, errors: [] };
}
