import { posix } from "node:path";
import { isRunnerConfig, testPathFilter } from "@patchproof/stack";
import { runTests, type TestRun } from "@patchproof/test-results";
import type { Patch, PathFilter, Workspace } from "@patchproof/workspace";
import { install } from "./install.js";
import { settleManifests } from "./manifests.js";
import { discard, inPhase, limitsOf, runCommands } from "./steps.js";
import type { GraderOptions, InstalledTask } from "./types.js";

/** Parts of a patch that were not applied. */
interface Undone {
  /** Changes to tests, and to their configuration. */
  readonly putBack: readonly string[];
  /** New files among the tests. */
  readonly leftOut: readonly string[];
}

/** What was seen of one patch. */
export type Observation = Undone &
  (
    | { readonly stoppedAt: "install"; readonly problem: string }
    | { readonly stoppedAt: "build"; readonly problem: string }
    | { readonly stoppedAt: undefined; readonly buildProblem: string | undefined; readonly run: TestRun }
  );

/**
 * Builds and tests a patch in a clean workspace, with the base's commands and the task's own tests.
 * The base, the reference and every agent's patch all go through here, so they are measured alike.
 */
export async function observe(
  task: InstalledTask,
  patch: Patch | undefined,
  options: GraderOptions & { readonly testDespiteBuild: boolean; readonly keepTestChanges?: boolean },
): Promise<Observation> {
  let created: Workspace | undefined;
  try {
    const { workspace, needsInstall, ...undone } = await inPhase("apply", options, async () => {
      created = await task.gradingTemplate.createWorkspace();
      return { workspace: created, ...(await layOut(created, task, patch, options.keepTestChanges)) };
    });
    const problem = needsInstall
      ? await install(workspace, task.stack.reinstall, task.remedies, task, options)
      : undefined;
    if (problem) return { ...undone, stoppedAt: "install", problem: problem.summary };

    const buildProblem = (await runCommands(workspace, "build", task.stack.build, options))?.summary;
    if (buildProblem !== undefined && !options.testDespiteBuild)
      return { ...undone, stoppedAt: "build", problem: buildProblem };

    const run = await inPhase("test", options, () =>
      runTests(workspace, task.stack.tests, limitsOf("test", options)),
    );
    return { ...undone, stoppedAt: undefined, buildProblem, run };
  } finally {
    if (created) await discard(created, options);
  }
}

async function layOut(
  workspace: Workspace,
  task: InstalledTask,
  patch: Patch | undefined,
  keepTestChanges = false,
): Promise<Undone & { needsInstall: boolean }> {
  const changes = patch?.changes ?? [];
  const isProtected = keepTestChanges
    ? isRunnerConfig
    : protectedPaths(
        task,
        changes.map(({ path }) => path),
      );
  if (patch) await workspace.applyPatch(patch, (path) => !isProtected(path));
  if (task.solution) await workspace.applyPatch(task.solution.hiddenTests);
  const { needsInstall, putBack } = await settleManifests(
    workspace,
    task,
    changes.filter(({ path }) => !isProtected(path)),
  );
  const leftOut: string[] = [];
  const hidden = new Set(task.solution?.hiddenTests.changes.map(({ path }) => path));
  for (const { path, status } of changes.filter((change) => isProtected(change.path))) {
    if (status !== "added" || isRunnerConfig(path)) putBack.push(path);
    else if (!hidden.has(path)) leftOut.push(path);
  }
  return { needsInstall, putBack, leftOut };
}

/** Test paths, and whatever would take the place of one: a link where its folder is, or a folder where it is. */
function protectedPaths(task: InstalledTask, changed: readonly string[]): PathFilter {
  const isTest = testPathFilter(task.stack.testPaths);
  const tests = new Set([
    ...changed.filter((path) => isTest(path)),
    ...(task.solution?.hiddenTests.changes ?? []).map(({ path }) => path),
  ]);
  const folders = new Set([...tests].flatMap(ancestors));
  return (path) =>
    tests.has(path) || folders.has(path) || ancestors(path).some((folder) => tests.has(folder));
}

function ancestors(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === "." ? [] : [parent, ...ancestors(parent)];
}
