import { testPathFilter, withTestFiles } from "@patchproof/stack";
import { findTestData, referenceOf } from "@patchproof/task";
import { fail } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { CHECKS } from "./checks/index.js";
import { silencingFlags, withRepositoryChecks } from "./ci/grade.js";
import { observe } from "./observe.js";
import { questioning } from "./probes/question.js";
import { withoutUnaffectedPackages } from "./quick/affected.js";
import { observeAfter } from "./quick/first.js";
import { excusedChecks, judge, rulesFor } from "./rules/judge.js";
import type { Grade, GraderOptions, Prepared, PreparedTask } from "./types.js";

/** Judges a patch by itself, in a clean workspace. It passes only if every required test and check is seen to pass, and its twins to fail. */
export async function gradePatch(
  prepared: PreparedTask,
  patch: Patch,
  options: GraderOptions = {},
): Promise<Grade> {
  if (patch.changes.length === 0)
    return { ...fail("noop_diff", "agent", "It reported success and changed nothing."), flags: [] };

  const whole = await withTestDataOf(patch, prepared as Prepared);
  const { task, leftOut } = whole.quick
    ? await withoutUnaffectedPackages(whole, patch)
    : { task: whole, leftOut: [] };
  const { baseline } = task;
  const isTest = testPathFilter(task.stack.testPaths);
  const onlyTests = patch.changes.every(({ path }) => isTest(path));
  const testChanges = rulesFor(baseline).testChanges(baseline, onlyTests);
  const probes = task.probing && questioning(task, task.probing, patch, testChanges, options);
  const terms = {
    testChanges,
    excused: excusedChecks(baseline),
    checks: probes ? [...CHECKS, probes.check] : CHECKS,
  };
  const first = task.quick?.first;
  const { seen, stoppedEarly } = await observeAfter(first, task, patch, options, terms);
  const grade = await judge(first && stoppedEarly ? first.baseline : baseline, seen, {
    patch: async () => (await observe(task, patch, options, terms)).run,
    base: async () => (await observe(task, undefined, options)).run,
  });
  if (grade.blame === "environment") await task.forget();
  const checked = await withRepositoryChecks(grade, whole, task.checks, { patch, testChanges }, options);
  const settled = (await probes?.settle(checked)) ?? checked;
  const silenced = settled.passed ? await silencingFlags(task, patch) : [];
  return { ...settled, flags: [...settled.flags, ...silenced, ...quickFlags(stoppedEarly, leftOut)] };
}

function quickFlags(stoppedEarly: boolean, leftOut: readonly string[]): Grade["flags"] {
  if (stoppedEarly)
    return [{ kind: "quick", detail: "a fail-to-pass test failed, so the others were not run" }];
  const detail = `was graded without the packages that it cannot affect: ${leftOut.join(", ")}`;
  return leftOut.length > 0 ? [{ kind: "quick", detail }] : [];
}

/** Data that only tests use is one of the tests, wherever it lies. What the solution itself changes is the task. */
async function withTestDataOf(patch: Patch, task: Prepared): Promise<Prepared> {
  if (!referenceOf(task) && !task.forDelivery) return task;
  const asked = new Set(task.solution?.reference.changes.map(({ path }) => path));
  const changes = patch.changes.filter(({ path, status }) => status !== "added" && !asked.has(path));
  const data = await findTestData(task.repository, task.base, task.stack, changes);
  return { ...task, stack: withTestFiles(task.stack, data) };
}
