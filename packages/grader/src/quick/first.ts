import { referenceOf } from "@patchproof/task";
import { narrowSteps, type TestRun } from "@patchproof/test-results";
import type { Patch } from "@patchproof/workspace";
import { testsCheck } from "../checks/tests.js";
import type { Check } from "../checks/types.js";
import { type Observation, observe, outcomeOf, runIn, type Terms } from "../observe.js";
import { judgeTests } from "../rules/required-tests.js";
import type { FirstTests, GraderOptions, Prepared } from "../types.js";

const passedIn = (run: TestRun | undefined): Set<string> =>
  new Set(run?.tests.filter(({ status }) => status === "passed").map(({ id }) => id));

/** Undefined where nothing would be saved, or no reference shows that those files can be run alone. */
export async function prepareFirstTests(
  task: Omit<Prepared, "forget">,
  options: GraderOptions,
): Promise<FirstTests | undefined> {
  const { stack, baseline, solution } = task;
  const [reference, tests] = [
    referenceOf(task),
    narrowSteps(stack.tests, { files: solution?.testFiles ?? [] }),
  ];
  if (!reference || tests.length === 0 || JSON.stringify(tests) === JSON.stringify(stack.tests))
    return undefined;
  const narrowed = { ...task, stack: { ...stack, tests } };
  const passed = passedIn((await observe(narrowed, reference, { ...options, logDir: undefined })).run);
  const failToPass = baseline.failToPass.filter((id) => passed.has(id));
  const notRunToPass = baseline.notRunToPass.filter((id) => passed.has(id));
  if (failToPass.length + notRunToPass.length === 0) return undefined;
  return { tests, baseline: { ...baseline, failToPass, notRunToPass, passToPass: [] } };
}

function checkOf({ tests, baseline }: FirstTests): Check {
  return {
    name: "first tests",
    async run(context) {
      const { task } = context;
      const outcome = await testsCheck.run({
        ...context,
        task: { ...task, stack: { ...task.stack, tests } },
      });
      const green = passedIn(runIn({ outcome }));
      const isDone = [...baseline.failToPass, ...baseline.notRunToPass].every((id) => green.has(id));
      return isDone || outcome.status !== "tested" ? { status: "passed" } : { ...outcome, isLast: true };
    },
  };
}

/** As `observe`, with the first tests ahead of the others, if there are any. */
export async function observeAfter(
  first: FirstTests | undefined,
  task: Prepared,
  patch: Patch,
  options: GraderOptions,
  terms: Required<Terms>,
): Promise<{ seen: Observation; stoppedEarly: boolean }> {
  const checks = terms.checks.flatMap((check) =>
    first && check === testsCheck ? [checkOf(first), check] : [check],
  );
  const seen = await observe(task, patch, options, { ...terms, checks });
  const stoppedEarly = outcomeOf(seen, "tested")?.isLast === true;
  // What they left in the workspace may be the cause of a failure after them.
  const mayBeSpoilt = first && seen.run && !stoppedEarly && !judgeTests(task.baseline, seen.run).passed;
  return { seen: mayBeSpoilt ? await observe(task, patch, options, terms) : seen, stoppedEarly };
}
