import type { Measured } from "./types.js";

/** What repeated runs agree on. A test that changed its status, or its very name, is flaky; any error is known. */
export function agreeOn(runs: readonly Omit<Measured, "flaky">[]): Measured {
  const statuses = runs.map(({ run }) => new Map(run.tests.map(({ id, status }) => [id, status])));
  const all = [...new Map(runs.flatMap(({ run }) => run.tests).map((test) => [test.id, test])).values()];
  const errors = [
    ...new Map(runs.flatMap(({ run }) => run.errors).map((error) => [error.id, error])).values(),
  ];
  return {
    buildProblem: runs.find(({ buildProblem }) => buildProblem !== undefined)?.buildProblem,
    run: { tests: all, errors },
    flaky: all
      .filter(({ id, status }) => statuses.some((seen) => seen.get(id) !== status))
      .map(({ id }) => id),
  };
}
