import type { TestResult } from "@patchproof/test-results";
import { firstFew } from "@patchproof/text";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Baseline, Measured } from "./baseline.js";
import { withDiscoveredTests } from "./discover.js";
import { measure } from "./measure.js";
import { withTemplates } from "./prepare.js";
import type { GraderOptions, GradingTask, Prepared, PreparedTask } from "./types.js";

export const THE_BUILD = "the build";

export interface RepairOptions extends GraderOptions {
  /** The branch that the work is meant for. What is red there too is set aside. */
  readonly target?: GradingTask;
  /** Whether other work is asked for, so that no red test need turn green. */
  readonly otherWork?: boolean;
}

export interface Repair extends Prepared {
  /** What fails at the base: tests, errors outside them, and the build. */
  readonly red: readonly { readonly id: string; readonly message?: string; readonly setAside: boolean }[];
}

/** As `prepareTask`, for a commit with no solution whose red tests are the task. Patches may then edit tests. */
export function prepareRepair(task: GradingTask, options: RepairOptions = {}): Promise<Repair | Failure> {
  return withTemplates(task, options, async (installed) => {
    const head = await measure(installed, "head", undefined, options);
    if (isFailure(head)) return head;
    const red = redOf(head);
    const target =
      red.length > 0 && options.target ? await measureTarget(options.target, options) : undefined;
    // The branch may have renamed or removed tests on purpose, in the files that it changes.
    const changes =
      target && options.target ? (await task.repository.diff(options.target.base, task.base)).changes : [];
    const baseline = repairBaseline(
      head,
      target,
      !options.otherWork,
      ({ file }) => file !== undefined && !changes.some(({ path }) => path === file),
    );
    const aside = new Set([
      ...baseline.setAside,
      ...baseline.knownErrors,
      ...(baseline.build === "broken" ? [THE_BUILD] : []),
    ]);
    if (aside.size > 0)
      options.onWarning?.(`Set aside, as red on the target branch too: ${firstFew([...aside])}.`);
    if (baseline.flaky.length > 0) options.onWarning?.(`Set aside as flaky: ${firstFew(baseline.flaky)}.`);
    const discovered = await withDiscoveredTests(installed, head);
    return {
      ...discovered,
      baseline,
      red: red.map((each) => ({ ...each, setAside: aside.has(each.id) })),
      forget: () => Promise.resolve(),
    };
  });
}

/** The task as its agent sees it: the base's own tests, of which the green ones have to stay so. */
export async function visiblePart(task: PreparedTask, options: GraderOptions): Promise<Prepared | Failure> {
  const visible = { ...(task as Prepared), solution: undefined, gradingTemplate: task.template };
  const base = await measure(visible, "visible", undefined, options);
  const nothing = (): Promise<void> => Promise.resolve();
  return isFailure(base)
    ? base
    : { ...visible, baseline: repairBaseline(base, base, false), forget: nothing, dispose: nothing };
}

async function measureTarget(target: GradingTask, options: GraderOptions): Promise<Measured | undefined> {
  const quiet = { ...options, onWarning: undefined };
  const outcome = await withTemplates(target, quiet, (installed) =>
    measure(installed, "target", undefined, quiet),
  );
  if (isFailure(outcome))
    options.onWarning?.(`The target branch could not be tested, so nothing is set aside. ${outcome.reason}`);
  else await outcome.dispose();
  return isFailure(outcome) ? undefined : outcome;
}

/** Whether a test is in the file, package or target that an error names. */
export function isWithin({ id, file }: TestResult, place: string): boolean {
  return file === place || id.startsWith(`${place} > `) || id.startsWith(`${place}.`);
}

function redOf({ run, flaky, buildProblem }: Measured): { id: string; message?: string }[] {
  return [
    ...(buildProblem === undefined ? [] : [{ id: THE_BUILD, message: buildProblem }]),
    ...run.errors,
    ...run.tests.filter(({ id, status }) => status === "failed" && !flaky.includes(id)),
  ];
}

function repairBaseline(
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
