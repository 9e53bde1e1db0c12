import { testPathFilter } from "@patchproof/stack";
import { fail } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { observe } from "./observe.js";
import { excusedChecks, judge, rulesFor } from "./rules/judge.js";
import type { Grade, GraderOptions, Prepared, PreparedTask } from "./types.js";

/** Judges a patch by itself, in a clean workspace. It passes only if every required test is seen to pass. */
export async function gradePatch(
  prepared: PreparedTask,
  patch: Patch,
  options: GraderOptions = {},
): Promise<Grade> {
  const task = prepared as Prepared;
  const { baseline } = task;
  if (patch.changes.length === 0)
    return { ...fail("noop_diff", "agent", "It reported success and changed nothing."), flags: [] };

  const isTest = testPathFilter(task.stack.testPaths);
  const onlyTests = patch.changes.every(({ path }) => isTest(path));
  const terms = {
    testChanges: rulesFor(baseline).testChanges(baseline, onlyTests),
    excused: excusedChecks(baseline),
  };
  const grade = await judge(baseline, await observe(task, patch, options, terms), {
    patch: async () => (await observe(task, patch, options, terms)).run,
    base: async () => (await observe(task, undefined, options)).run,
  });
  if (grade.blame === "environment") await task.forget();
  return grade;
}
