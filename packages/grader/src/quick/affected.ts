import { withoutUnaffected } from "@patchproof/stack";
import { filesAt } from "@patchproof/task";
import type { Patch } from "@patchproof/workspace";
import type { Prepared } from "../types.js";

/** The task without the packages that neither the patch nor the hidden tests can affect, and their folders. */
export async function withoutUnaffectedPackages(
  task: Prepared,
  patch: Patch,
): Promise<{ task: Prepared; leftOut: readonly string[] }> {
  const { baseline, solution, repository, base } = task;
  const paths = [...patch.changes, ...(solution?.hiddenTests.changes ?? [])].map(({ path }) => path);
  const narrowed = await withoutUnaffected(task.stack, await filesAt(repository, base), paths);
  if (!narrowed) return { task, leftOut: [] };

  const { stack, leftOut } = narrowed;
  const isIn = (id: string, folder: string): boolean =>
    id.startsWith(`${folder}/`) || id.startsWith(`${folder} > `);
  const isLeftOut = (id: string): boolean =>
    leftOut.some(
      (folder) =>
        isIn(id, folder) && !stack.tests.some(({ cwd = "" }) => cwd.length > folder.length && isIn(id, cwd)),
    );
  // An id that names a package's folder further on does not start with it, and may be any package's.
  const isUnclear = (id: string): boolean =>
    !isLeftOut(id) && leftOut.some((folder) => id.indexOf(`${folder}/`) > 0);
  const wanted = [...baseline.failToPass, ...baseline.notRunToPass];
  if (wanted.some(isLeftOut) || [...wanted, ...baseline.passToPass].some(isUnclear))
    return { task, leftOut: [] };
  const kept = (ids: readonly string[]): string[] => ids.filter((id) => !isLeftOut(id));
  const rest = { ...baseline, passToPass: kept(baseline.passToPass), setAside: kept(baseline.setAside) };
  return { task: { ...task, stack, baseline: rest }, leftOut };
}
