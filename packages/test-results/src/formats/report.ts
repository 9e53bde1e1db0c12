import type { TestRun } from "../types.js";
import { parseCtrf } from "./ctrf.js";
import { parseJunit } from "./junit.js";
import { parseTap } from "./tap.js";

interface Report extends TestRun {
  /** Whether a test that was run again may be in it several times. */
  readonly listsTries: boolean;
}

/** A JUnit, CTRF or TAP file, told apart by its first character. Undefined unless it is whole. */
export function parseReport(content: string): Report | undefined {
  const text = content.trimStart();
  if (/^[<{]/.test(text)) {
    const run = text.startsWith("<") ? parseJunit(text) : parseCtrf(text);
    // Surefire keeps the tries of a test inside its one entry.
    return run && { ...run, listsTries: !/<testsuite [^>]*surefire-test-report/.test(text) };
  }
  const tap = parseTap(text);
  return (
    tap && {
      tests: tap.points.map(({ names, status, message }) => ({ id: names.join(" > "), status, message })),
      errors: tap.errors,
      listsTries: false,
    }
  );
}
