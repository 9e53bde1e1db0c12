import { posix } from "node:path";
import { isRunnerConfig, testPathFilter } from "@patchproof/stack";
import { runTests, type TestRun } from "@patchproof/test-results";
import type { Patch, PathFilter, Workspace } from "@patchproof/workspace";
import { install } from "./install.js";
import { settleManifests } from "./manifests.js";
import { discard, inPhase, limitsOf, runCommands } from "./steps.js";
import type { GraderOptions, InstalledTask } from "./types.js";

/** What was seen of one patch. `putBack` names the tests and configuration that it changed in vain. */
export type Observation = { readonly putBack: readonly string[] } & (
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
  options: GraderOptions & { readonly testDespiteBuild: boolean },
): Promise<Observation> {
  let created: Workspace | undefined;
  try {
    const { workspace, putBack, needsInstall } = await inPhase("apply", options, async () => {
      created = await task.gradingTemplate.createWorkspace();
      return { workspace: created, ...(await layOut(created, task, patch)) };
    });
    const problem = needsInstall
      ? await install(workspace, task.stack.reinstall, task.remedies, task, options)
      : undefined;
    if (problem) return { putBack, stoppedAt: "install", problem: problem.summary };

    const buildProblem = (await runCommands(workspace, "build", task.stack.build, options))?.summary;
    if (buildProblem !== undefined && !options.testDespiteBuild)
      return { putBack, stoppedAt: "build", problem: buildProblem };

    const run = await inPhase("test", options, () =>
      runTests(workspace, task.stack.tests, limitsOf("test", options)),
    );
    return { putBack, stoppedAt: undefined, buildProblem, run };
  } finally {
    if (created) await discard(created, options);
  }
}

async function layOut(
  workspace: Workspace,
  task: InstalledTask,
  patch: Patch | undefined,
): Promise<{ putBack: string[]; needsInstall: boolean }> {
  const changes = patch?.changes ?? [];
  const isProtected = protectedPaths(
    task,
    changes.map(({ path }) => path),
  );
  if (patch) await workspace.applyPatch(patch, (path) => !isProtected(path));
  if (task.solution) await workspace.applyPatch(task.solution.hiddenTests);
  const manifests = await settleManifests(
    workspace,
    task,
    changes.filter(({ path }) => !isProtected(path)),
  );
  // Adding a test is good practice, and is left out without remark.
  const undone = changes.filter(
    ({ path, status }) => isProtected(path) && (status !== "added" || isRunnerConfig(path)),
  );
  return {
    putBack: [...undone.map(({ path }) => path), ...manifests.putBack],
    needsInstall: manifests.needsInstall,
  };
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
