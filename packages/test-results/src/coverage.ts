import type { CommandResult } from "@patchproof/command-runner";
import type { TestRun } from "./types.js";

/** The id of the error which says that the tests cover less of the code than the repository demands. */
export const COVERAGE_FLOOR = "the coverage floor";

/** In the words of pytest-cov, coverage.py, jest, and of c8, nyc and vitest. */
const MISSED =
  /^(FAIL Required test coverage of .* not reached|(ERROR: )?Coverage failure: total of|Jest: .* threshold for .* not met|ERROR: Coverage for .* does not meet).*/m;

/** For a command that is run whole, where only its output tells that it failed for the floor. */
export function withCoverageFloor(run: TestRun, { outcome, stdout, stderr }: CommandResult): TestRun {
  const failed = outcome.kind === "exited" && outcome.exitCode !== 0;
  const message = failed ? MISSED.exec(`${stdout.text}\n${stderr.text}`)?.[0] : undefined;
  return message === undefined ? run : { ...run, errors: [...run.errors, { id: COVERAGE_FLOOR, message }] };
}
