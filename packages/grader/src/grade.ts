import { testPathFilter, withTestFiles } from "@patchproof/stack";
import { findTestData, referenceOf } from "@patchproof/task";
import { fail } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { CHECKS } from "./checks/index.js";
import { silencingFlags, withRepositoryChecks } from "./ci/grade.js";
import { observe } from "./observe.js";
import { questioning } from "./probes/question.js";
import { excusedChecks, judge, rulesFor } from "./rules/judge.js";
import type { Grade, GraderOptions, Prepared, PreparedTask } from "./types.js";

/** Judges a patch by itself, in a clean workspace. It passes only if every required test and check is seen to pass, and its twins to fail. */
export async function gradePatch(
  prepared: PreparedTask,
  patch: Patch,
  options: GraderOptions = {},
): Promise<Grade> {
  const { baseline } = prepared;
  if (patch.changes.length === 0)
    return { ...fail("noop_diff", "agent", "It reported success and changed nothing."), flags: [] };

  const task = await withTestDataOf(patch, prepared as Prepared);
  const isTest = testPathFilter(task.stack.testPaths);
  const onlyTests = patch.changes.every(({ path }) => isTest(path));
  const testChanges = rulesFor(baseline).testChanges(baseline, onlyTests);
  const probes = task.probing && questioning(task, task.probing, patch, testChanges, options);
  const terms = {
    testChanges,
    excused: excusedChecks(baseline),
    checks: probes && [...CHECKS, probes.check],
  };
  const grade = await judge(baseline, await observe(task, patch, options, terms), {
    patch: async () => (await observe(task, patch, options, terms)).run,
    base: async () => (await observe(task, undefined, options)).run,
  });
  if (grade.blame === "environment") await task.forget();
  const checked = await withRepositoryChecks(grade, task, task.checks, { patch, testChanges }, options);
  const settled = (await probes?.settle(checked)) ?? checked;
  return settled.passed
    ? { ...settled, flags: [...settled.flags, ...(await silencingFlags(task, patch))] }
    : settled;
}

/** Data that only tests use is one of the tests, wherever it lies. What the solution itself changes is the task. */
async function withTestDataOf(patch: Patch, task: Prepared): Promise<Prepared> {
  if (!referenceOf(task) && !task.forDelivery) return task;
  const asked = new Set(task.solution?.reference.changes.map(({ path }) => path));
  const changes = patch.changes.filter(({ path, status }) => status !== "added" && !asked.has(path));
  const data = await findTestData(task.repository, task.base, task.stack, changes);
  return { ...task, stack: withTestFiles(task.stack, data) };
}
