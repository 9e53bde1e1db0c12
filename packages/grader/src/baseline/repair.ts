import type { TestResult } from "@patchproof/test-results";
import { type Baseline, type Measured, THE_BUILD } from "./types.js";

/** Whether a test is in the file, package or target that an error names. */
export function isWithin({ id, file }: TestResult, place: string): boolean {
  return file === place || id.startsWith(`${place} > `) || id.startsWith(`${place}.`);
}

/** What fails: tests, errors outside them, and the build. */
export function redOf({ run, flaky, buildProblem }: Measured): { id: string; message?: string }[] {
  return [
    ...(buildProblem === undefined ? [] : [{ id: THE_BUILD, message: buildProblem }]),
    ...run.errors,
    ...run.tests.filter(({ id, status }) => status === "failed" && !flaky.includes(id)),
  ];
}

/**
 * What a repair is held to, from the runs at the head and on its target branch. With `mustMend`, something red has to
 * turn green. `unchanged` tells the tests whose file the branch leaves alone.
 */
export function repairBaseline(
  head: Measured,
  target: Measured | undefined,
  mustMend: boolean,
  unchanged: (test: TestResult) => boolean = () => false,
): Baseline {
  const flaky = new Set(head.flaky);
  const ids = ({ run }: Measured, wanted: TestResult["status"]): string[] =>
    run.tests.filter(({ id, status }) => status === wanted && !flaky.has(id)).map(({ id }) => id);
  const seen = new Set(head.run.tests.map(({ id }) => id));
  const redThere = new Set(target && redOf(target).map(({ id }) => id));
  const failToPass = ids(head, "failed").filter((id) => !redThere.has(id));
  const red = redOf(head)
    .map(({ id }) => id)
    .filter((id) => !flaky.has(id));
  return {
    failToPass,
    // What a crash at the head hides is known from the target.
    notRunToPass: (target?.run.tests ?? [])
      .filter(({ id, status }) => status === "passed" && !target?.flaky.includes(id) && !seen.has(id))
      .filter((test) =>
        head.run.errors.some(
          (error) => !redThere.has(error.id) && isWithin(test, error.id) && unchanged(test),
        ),
      )
      .map(({ id }) => id),
    passToPass: ids(head, "passed"),
    setAside: ids(head, "failed").filter((id) => redThere.has(id)),
    flaky: [...flaky],
    knownErrors: head.run.errors.map(({ id }) => id).filter((id) => redThere.has(id)),
    build: head.buildProblem !== undefined && redThere.has(THE_BUILD) ? "broken" : "required",
    evidence: head.run.tests.some(({ byExitCode }) => byExitCode)
      ? "exit_code"
      : red.some((id) => mustMend || !redThere.has(id))
        ? "per_test"
        : "no_regression",
    asWritten: {
      // Those of the target too: a crash at the head may hide a test that has always been skipped or red.
      known: [
        ...head.run.tests.map(({ id }) => id),
        ...flaky,
        ...(target ? [...ids(target, "skipped"), ...ids(target, "failed")] : []),
      ],
      mendOneOf: mustMend ? red : [],
    },
  };
}
