import type { Twin } from "./plan/types.js";
import type { Records } from "./records.js";

/** One run of a task's probes. */
export interface ProbeRun {
  readonly tests: readonly { readonly id: string; readonly status: string; readonly message?: string }[];
  readonly records: Records;
}

/**
 * `passed` means that the changed assertion let the test pass, and `passed_unrun` that the test was reported as passed
 * though it never began. One that was not reported, or whose change was not reached, says nothing.
 */
export type TwinOutcome = "failed" | "passed" | "passed_unrun" | "silent";

export function outcomeOfTwin(twin: Twin, { tests, records }: ProbeRun): TwinOutcome {
  const { key, reached, reportedAs, control } = twin;
  if (control && tests.some(({ id, status }) => status === "failed" && id.includes(control.label)))
    return "silent";
  const own = tests.filter(({ id }) =>
    "label" in reportedAs ? id.includes(reportedAs.label) : reportedAs.ids.includes(id),
  );
  const hasBegun = key in records;
  if (own.some(({ status }) => status === "failed")) return hasBegun ? "failed" : "silent";
  if (!own.some(({ status }) => status === "passed")) return "silent";
  if (!hasBegun) return "passed_unrun";
  return reached in records ? "passed" : "silent";
}
