import type { TestResult } from "@patchproof/test-results";
import { fail, type Failure } from "@patchproof/verdict";
import { isNamedIn } from "./set-aside.js";
import type { Baseline, Measured } from "./types.js";

/** All that the rules ask of the hidden tests. */
interface HiddenTests {
  readonly bytes: Buffer;
  readonly changes: readonly { readonly path: string }[];
}

/**
 * What counts where there are hidden tests and no reference. `bare` is the base with its own tests, which tells what was
 * red before, and what a hidden test that does not compile keeps from running.
 */
export function acceptanceBaseline(hidden: HiddenTests, base: Measured, bare: Measured): Baseline | Failure {
  const flaky = new Set([...base.flaky, ...bare.flaky]);
  const having = ({ run }: Measured, wanted: TestResult["status"]): TestResult[] =>
    run.tests.filter(({ id, status }) => status === wanted && !flaky.has(id));
  const ids = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);
  const given = new Set(hidden.changes.map(({ path }) => path));
  const [seen, redBefore] = [new Set(ids(base.run.tests)), new Set(ids(having(bare, "failed")))];

  // A shell says 126 or 127 when it finds no program to run.
  const red = having(base, "failed").filter(({ exitCode }) => exitCode !== 126 && exitCode !== 127);
  const linesOf = (sign: RegExp): string => hidden.bytes.toString().match(sign)?.join("\n") ?? "";
  const [added, removed] = [linesOf(/^\+.*/gm), linesOf(/^-.*/gm)];
  const knownErrors = ids(bare.run.errors);
  const doNotLoad =
    base.run.errors.some(({ id }) => !knownErrors.includes(id)) ||
    (base.buildProblem !== undefined && bare.buildProblem === undefined);
  const inGiven = red.filter(({ file = "" }) => given.has(file));
  const fresh = red.filter(
    (test) =>
      test.byExitCode ?? (!redBefore.has(test.id) || (given.has(test.file ?? "") && isNamedIn(added, test))),
  );
  // A test that was red before is most likely red for another reason, unless nothing else is asked for.
  const goal = fresh.length > 0 || doNotLoad ? fresh : inGiven;
  if (goal.length === 0 && !doNotLoad) return nothingFails(base, bare);

  const keptFromRunning = having(bare, "passed").filter(
    (test) => doNotLoad && !seen.has(test.id) && !given.has(test.file ?? "") && !isNamedIn(removed, test),
  );
  const wanted = new Set(ids(goal));
  return {
    failToPass: ids(goal),
    notRunToPass: [],
    passToPass: ids([...having(base, "passed"), ...keptFromRunning]),
    setAside: [...new Set([...ids(having(base, "failed")), ...redBefore])].filter((id) => !wanted.has(id)),
    flaky: [...flaky],
    knownErrors,
    build: bare.buildProblem === undefined ? "required" : "unproven",
    evidence: goal.length > 0 && goal.every(({ byExitCode }) => byExitCode) ? "exit_code" : "per_test",
    ...(doNotLoad && { unseen: { known: [...seen, ...ids(keptFromRunning), ...redBefore, ...flaky] } }),
  };
}

function nothingFails(base: Measured, bare: Measured): Failure {
  const known = new Set(bare.run.tests.map(({ id }) => id));
  const isRun = base.run.tests.some(
    ({ id, status, byExitCode }) => status === "passed" && !byExitCode && !known.has(id),
  );
  return fail(
    "invalid_task",
    "task",
    isRun ? "Its `tests` pass with no fix." : "None of its `tests` was seen to fail at the base.",
    "They have to fail until the work is done. Check that the test command finds them at their paths.",
  );
}
