import { manifestRulesOf, testPathFilter } from "@patchproof/stack";
import type { Change, Workspace } from "@patchproof/workspace";
import type { GradingTask } from "./types.js";

interface Settled {
  /** The patch needs other dependencies than the grading template has. */
  readonly patchNeedsInstall: boolean;
  /** The hidden tests need other dependencies than the base has. */
  readonly testsNeedInstall: boolean;
  /** Manifests in which the patch changed scripts or test settings. */
  readonly putBack: readonly string[];
}

/** Rewrites the manifests that the patch or the solution touched into the ones to grade with. */
export async function settleManifests(
  workspace: Pick<Workspace, "readFile" | "writeFile">,
  task: GradingTask,
  changes: readonly Change[],
): Promise<Settled> {
  const rules = manifestRulesOf(task.stack);
  const putBack: string[] = [];
  if (!rules) return { patchNeedsInstall: false, testsNeedInstall: false, putBack };
  let patchNeedsInstall = changes.some(({ path }) => rules.isLockfile(path));
  let testsNeedInstall = false;

  const isTest = testPathFilter(task.stack.testPaths);
  const touched = [...changes, ...(task.solution?.reference.changes ?? [])].map(({ path }) => path);
  const readAt = async (commit: string | undefined, path: string): Promise<string | undefined> =>
    commit === undefined ? undefined : (await task.repository.readFile(commit, path))?.toString();

  for (const path of new Set(touched.filter((path) => rules.isManifest(path) && !isTest(path)))) {
    const base = await readAt(task.base, path);
    const solution = await readAt(task.solution?.commit, path);
    const onDisk = (await workspace.readFile(path))?.toString();
    const installed = base === undefined ? undefined : rules.forGrading({ base, patched: base, solution });
    // A package may be removed, but not the root, and a link may not stand in for a manifest.
    const removed =
      path.includes("/") && changes.some((change) => change.path === path && change.status === "deleted");
    const patched = onDisk ?? (removed ? undefined : base);
    const wanted = patched === undefined ? undefined : rules.forGrading({ base, patched, solution });
    if (wanted !== undefined && wanted !== onDisk) await workspace.writeFile(path, wanted);

    if (!removed && rules.changesTests(base, onDisk ?? "")) putBack.push(path);
    patchNeedsInstall ||= rules.dependencies(wanted) !== rules.dependencies(installed);
    testsNeedInstall ||= rules.dependencies(installed) !== rules.dependencies(base);
  }
  return { patchNeedsInstall, testsNeedInstall, putBack };
}
