import { posix } from "node:path";
import { isRunnerConfig, testPathFilter } from "@patchproof/stack/internal";
import { runTests, type TestRun } from "@patchproof/test-results";
import type { Patch, PathFilter, Workspace } from "@patchproof/workspace";
import { install } from "./install.js";
import { settleMixedFiles } from "./mixed-files.js";
import { discard, inPhase, limitsOf, runCommands } from "./steps.js";
import type { GraderOptions, InstalledTask } from "./types.js";

/** Parts of a patch that were not applied. */
interface Undone {
  /** Changes to tests, and to their configuration. Where all is kept, they are only listed. */
  readonly putBack: readonly string[];
  /** New files among the tests. */
  readonly leftOut: readonly string[];
}

/** What is applied of a patch's changes to tests: those to the tests but not their configuration, or all. */
type Keep = "tests" | "all";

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
  options: GraderOptions & { readonly testDespiteBuild: boolean; readonly keep?: Keep },
): Promise<Observation> {
  if (options.busy) return options.busy(() => observe(task, patch, { ...options, busy: undefined }));
  let created: Workspace | undefined;
  try {
    const { workspace, needsInstall, ...undone } = await inPhase("apply", options, async () => {
      created = await task.gradingTemplate.createWorkspace();
      return { workspace: created, ...(await layOut(created, task, patch, options.keep)) };
    });
    // The patch's own code runs in the install and the build, where it could undo what was just put back.
    const isTest = testPathFilter(task.stack.testPaths);
    const testsNow = async (): Promise<Buffer> => (await workspace.capturePatch(isTest)).bytes;
    const laidOut = needsInstall || task.stack.build.length > 0 ? await testsNow() : undefined;

    const problem = needsInstall
      ? await install(workspace, task.stack.reinstall, task.remedies, { ...task, untrusted: true }, options)
      : undefined;
    if (problem) return { ...undone, stoppedAt: "install", problem: problem.summary };

    const buildProblem = (
      await runCommands(workspace, "build", task.stack.build, options, { network: task.network })
    )?.summary;
    if (buildProblem !== undefined && !options.testDespiteBuild)
      return { ...undone, stoppedAt: "build", problem: buildProblem };

    const tampered = laidOut !== undefined && !laidOut.equals(await testsNow());
    const { tests, errors } = await inPhase("test", options, () =>
      runTests(workspace, task.stack.tests, { ...limitsOf("test", options), network: task.network }),
    );
    const run = {
      tests,
      errors: tampered
        ? [{ id: "the build", message: "changed tests or their configuration" }, ...errors]
        : errors,
    };
    return { ...undone, stoppedAt: undefined, buildProblem, run };
  } finally {
    if (created) await discard(created, options);
  }
}

async function layOut(
  workspace: Workspace,
  task: InstalledTask,
  patch: Patch | undefined,
  keep: Keep | undefined,
): Promise<Undone & { needsInstall: boolean }> {
  const changes = patch?.changes ?? [];
  const isProtected =
    keep === "tests"
      ? isRunnerConfig
      : protectedPaths(
          task,
          changes.map(({ path }) => path),
        );
  if (patch) await workspace.applyPatch(patch, (path) => keep === "all" || !isProtected(path));
  if (task.solution) await workspace.applyPatch(task.solution.hiddenTests);
  const { needsInstall, putBack } = await settleMixedFiles(
    workspace,
    task,
    changes.filter(({ path }) => !isProtected(path)),
    { keepTests: keep === "all" },
  );
  const leftOut: string[] = [];
  const hidden = new Set(task.solution?.hiddenTests.changes.map(({ path }) => path));
  for (const { path, status } of changes.filter((change) => isProtected(change.path))) {
    if (status !== "added" || isRunnerConfig(path)) putBack.push(path);
    else if (!hidden.has(path) && keep !== "all") leftOut.push(path);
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
