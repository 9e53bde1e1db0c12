import { type ManifestRules, manifestRulesOf, testPathFilter } from "@patchproof/stack";
import type { Change, Workspace } from "@patchproof/workspace";
import type { GradingTask } from "./types.js";

interface Versions {
  readonly path: string;
  readonly base: string | undefined;
  readonly solution: string | undefined;
  /** The one that the grading template was installed from. */
  readonly installed: string | undefined;
}

/** Whether the hidden tests need other dependencies than the base has. */
export async function testsNeedInstall(task: GradingTask): Promise<boolean> {
  const rules = manifestRulesOf(task.stack);
  if (!rules) return false;
  const manifests = await touchedManifests(task, rules, []);
  return manifests.some(({ base, installed }) => rules.dependencies(installed) !== rules.dependencies(base));
}

/**
 * Rewrites the manifests that the patch or the solution touched into the ones to grade with.
 * `putBack` names those in which the patch had changed scripts or test settings.
 */
export async function settleManifests(
  workspace: Workspace,
  task: GradingTask,
  changes: readonly Change[],
): Promise<{ needsInstall: boolean; putBack: string[] }> {
  const rules = manifestRulesOf(task.stack);
  const putBack: string[] = [];
  if (!rules) return { needsInstall: false, putBack };
  let needsInstall = changes.some(({ path }) => rules.isLockfile(path));

  for (const { path, base, solution, installed } of await touchedManifests(task, rules, changes)) {
    const onDisk = (await workspace.readFile(path))?.toString();
    // A package may be removed, but not the root, and a link may not stand in for a manifest.
    const removed =
      path.includes("/") && changes.some((change) => change.path === path && change.status === "deleted");
    const patched = onDisk ?? (removed ? undefined : base);
    const wanted = patched === undefined ? undefined : rules.forGrading({ base, patched, solution });
    if (wanted !== undefined && wanted !== onDisk) await workspace.writeFile(path, wanted);
    if (!removed && rules.changesTests(base, onDisk ?? "")) putBack.push(path);
    needsInstall ||= rules.dependencies(wanted) !== rules.dependencies(installed);
  }
  return { needsInstall, putBack };
}

async function touchedManifests(
  task: GradingTask,
  rules: ManifestRules,
  changes: readonly Change[],
): Promise<Versions[]> {
  const isTest = testPathFilter(task.stack.testPaths);
  const touched = [...changes, ...(task.solution?.reference.changes ?? [])].map(({ path }) => path);
  const manifests: Versions[] = [];
  for (const path of new Set(touched.filter((path) => rules.isManifest(path) && !isTest(path)))) {
    const base = (await task.repository.readFile(task.base, path))?.toString();
    const solution =
      task.solution && (await task.repository.readFile(task.solution.commit, path))?.toString();
    const installed = base === undefined ? undefined : rules.forGrading({ base, patched: base, solution });
    manifests.push({ path, base, solution, installed });
  }
  return manifests;
}
