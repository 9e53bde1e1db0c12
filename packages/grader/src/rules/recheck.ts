import type { TestRun } from "@patchproof/test-results";
import type { Baseline } from "../baseline/types.js";

/** Runs the tests again, with the patch or without. Undefined when they are not reached. */
export type Reruns = Record<"patch" | "base", () => Promise<TestRun | undefined>>;

interface Rechecked {
  readonly run: TestRun;
  /** Failed once with the patch, and then passed. */
  readonly flaky: readonly string[];
  /** Fail with the patch, but now without it too. */
  readonly drifted: readonly string[];
}

/** The pass-to-pass tests that did not pass, and the new errors. */
function regressions({ passToPass, knownErrors }: Baseline, run: TestRun): string[] {
  const passed = new Set(run.tests.filter(({ status }) => status === "passed").map(({ id }) => id));
  return [
    ...passToPass.filter((id) => !passed.has(id)),
    ...run.errors.map(({ id }) => id).filter((id) => !knownErrors.includes(id)),
  ];
}

/** A regression counts only when it happens again, and does not happen at the base. */
export async function recheck(baseline: Baseline, first: TestRun, again: Reruns): Promise<Rechecked> {
  const suspects = regressions(baseline, first);
  const passed = new Set(first.tests.filter(({ status }) => status === "passed").map(({ id }) => id));
  // If the task itself is not done, nothing that a second run shows can change the verdict.
  const done = [...baseline.failToPass, ...baseline.notRunToPass].every((id) => passed.has(id));
  const second = suspects.length > 0 && done ? await again.patch() : undefined;
  if (!second) return { run: first, flaky: [], drifted: [] };

  const repeated = new Set(regressions(baseline, second));
  const flaky = new Set(suspects.filter((id) => !repeated.has(id)));
  const run = {
    tests: [
      ...first.tests.filter(({ id }) => !flaky.has(id)),
      ...second.tests.filter(({ id }) => flaky.has(id)),
    ],
    errors: first.errors.filter(({ id }) => !flaky.has(id)),
  };
  const atBase = flaky.size < suspects.length ? await again.base() : undefined;
  // Only tests: an error at the base may be the very thing that the task is about.
  const broken = new Set(atBase ? regressions(baseline, { ...atBase, errors: [] }) : []);
  return { run, flaky: [...flaky], drifted: suspects.filter((id) => !flaky.has(id) && broken.has(id)) };
}
