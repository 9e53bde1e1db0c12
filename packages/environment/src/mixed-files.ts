import { testPathFilter } from "@patchproof/stack";
import { isInstallInput, type MixedFile, mixedFileAt } from "@patchproof/stack/internal";
import type { GradingTask } from "@patchproof/task";
import type { Change, Workspace } from "@patchproof/workspace";

interface Touched {
  readonly path: string;
  readonly rules: MixedFile;
  readonly base: string | undefined;
  readonly solution: string | undefined;
  /** The one that the grading template was installed from. */
  readonly installed: string | undefined;
}

/** Whether the hidden tests need other dependencies than the base has. */
export async function testsNeedInstall(task: GradingTask): Promise<boolean> {
  const files = await touchedFiles(task, []);
  return files.some(
    ({ rules, base, installed }) => rules.dependencies(installed) !== rules.dependencies(base),
  );
}

/**
 * Rewrites the manifests, and the source files with tests inside, that the patch or the solution touched
 * into the ones to grade with. `putBack` names those in which the patch had changed tests or their settings.
 */
export async function settleMixedFiles(
  workspace: Workspace,
  task: GradingTask,
  changes: readonly Change[],
  { keepTests = false } = {},
): Promise<{ needsInstall: boolean; putBack: string[] }> {
  const putBack: string[] = [];
  let needsInstall = changes.some(({ path }) => isInstallInput(task.stack, path));

  for (const { path, rules, base, solution, installed } of await touchedFiles(task, changes)) {
    const onDisk = (await workspace.readFile(path))?.toString();
    // A package may be removed, but not the root, and a link may not stand in for a manifest.
    const removed =
      path.includes("/") && changes.some((change) => change.path === path && change.status === "deleted");
    const patched = onDisk ?? (removed ? undefined : base);
    const wanted =
      patched === undefined || keepTests ? patched : rules.forGrading({ base, patched, solution });
    if (wanted !== undefined && wanted !== onDisk) await workspace.writeFile(path, wanted);
    if (!removed && rules.changesTests(base, onDisk ?? "")) putBack.push(path);
    needsInstall ||= rules.dependencies(wanted) !== rules.dependencies(installed);
  }
  return { needsInstall, putBack };
}

async function touchedFiles(task: GradingTask, changes: readonly Change[]): Promise<Touched[]> {
  const isTest = testPathFilter(task.stack.testPaths);
  const files: Touched[] = [];
  for (const path of new Set(
    [...changes, ...(task.solution?.reference.changes ?? [])].map(({ path }) => path),
  )) {
    const rules = mixedFileAt(task.stack, path);
    if (!rules || isTest(path)) continue;
    const base = (await task.repository.readFile(task.base, path))?.toString();
    const solution =
      task.solution && (await task.repository.readFile(task.solution.commit, path))?.toString();
    const installed = base === undefined ? undefined : rules.forGrading({ base, patched: base, solution });
    files.push({ path, rules, base, solution, installed });
  }
  return files;
}
