import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Command } from "@patchproof/command-runner";
import { fail, type Failure } from "@patchproof/report";
import type { Remedy } from "@patchproof/stack";
import type { Template, Workspace } from "@patchproof/workspace";
import { describeEnvironment } from "./cache.js";
import { install, installFailure, installWithRemedies } from "./install.js";
import { settleMixedFiles, testsNeedInstall } from "./mixed-files.js";
import { withBaseline } from "./measure.js";
import { discard, inPhase } from "./steps.js";
import type { GraderOptions, GradingTask, InstalledTask, PreparedTask } from "./types.js";
import { firstFew } from "./words.js";

/**
 * Installs the task's dependencies, once, and takes its baseline. A task on which no patch could be
 * judged comes back as a failure, before any agent has been paid.
 */
export function prepareTask(task: GradingTask, options: GraderOptions = {}): Promise<PreparedTask | Failure> {
  return withTemplates(task, options, (installed) => withBaseline(installed, options));
}

/** Installs, and gives `work` the result. The templates are removed unless it succeeds; then that is left to the caller. */
export async function withTemplates<T extends object>(
  task: GradingTask,
  options: GraderOptions,
  work: (installed: InstalledTask) => Promise<T | Failure>,
): Promise<(T & Pick<PreparedTask, "dispose">) | Failure> {
  if (task.stack.tests.length === 0) {
    return fail(
      "execution_gap",
      "task",
      "There is no test command, so nothing can validate a patch.",
      "Give the task `commands: { test: … }`.",
    );
  }
  const owned: Workspace[] = [];
  const dispose = async (): Promise<void> => {
    for (const workspace of owned.splice(0)) await discard(workspace, options);
  };
  try {
    const installed = await makeTemplates(task, owned, options);
    const outcome = "passed" in installed ? installed : await work(installed);
    if (!isFailure(outcome)) return { ...outcome, dispose };
    await dispose();
    return outcome;
  } catch (error) {
    await dispose();
    throw error;
  }
}

function isFailure(outcome: object): outcome is Failure {
  return "passed" in outcome;
}

async function makeTemplates(
  task: GradingTask,
  owned: Workspace[],
  options: GraderOptions,
): Promise<InstalledTask | Failure> {
  const { stack } = task;
  const own = (create: () => Promise<Workspace>): Promise<Workspace> =>
    inPhase("workspace", options, async () => {
      const workspace = await create();
      owned.push(workspace);
      return workspace;
    });
  let remedies: readonly Remedy[] = [];
  let environment: string | undefined;
  const installIn = async (
    workspace: Workspace,
    commands: readonly Command[],
  ): Promise<Template | Failure> => {
    const outcome = await installWithRemedies(workspace, commands, { ...task, remedies }, options);
    if ("problem" in outcome) return installFailure(outcome.problem.summary);
    for (const { note } of outcome.remedies.slice(remedies.length))
      options.onWarning?.(`Installed, but ${note}.`);
    ({ remedies } = outcome);
    const resolved = await keepResolvedVersions(workspace, task, options);
    if (options.cacheDir !== undefined) environment = await describeEnvironment(workspace, task, resolved);
    return workspace.freeze();
  };

  const first = await own(() =>
    task.repository.createWorkspace(task.base, { submodulesAt: task.submodulesAt }),
  );
  await first.exclude(stack.dependencyFolders);
  const setup = await install(first, stack.setup, [], task, options);
  if (setup) return installFailure(setup.summary);
  const template = await installIn(first, stack.install);
  if ("passed" in template) return template;
  if (template.restored.length > 0 && remedies.length === 0) {
    options.onWarning?.(
      `The install changed tracked files, which were put back: ${firstFew(template.restored)}.`,
    );
  }
  if (!(await testsNeedInstall(task)))
    return { ...task, remedies, environment, template, gradingTemplate: template };

  const second = await own(() => template.createWorkspace());
  await settleMixedFiles(second, task, []);
  const gradingTemplate = await installIn(second, stack.reinstall);
  return "passed" in gradingTemplate
    ? gradingTemplate
    : { ...task, remedies, environment, template, gradingTemplate };
}

/** Most repositories have no lockfile, so this is the only record of what the verdicts were reached with. */
async function keepResolvedVersions(
  workspace: Workspace,
  task: GradingTask,
  { logDir }: GraderOptions,
): Promise<string | undefined> {
  for (const path of task.stack.resolvedFiles) {
    const content = (await workspace.readFile(path))?.toString().replace(/(https?:\/\/)[^/\s"@]+@/g, "$1");
    if (content === undefined) continue;
    if (logDir !== undefined) {
      await mkdir(logDir, { recursive: true });
      await writeFile(join(logDir, `resolved-${basename(path).replace(/^\./, "")}`), content);
    }
    // Local dependencies may be recorded by a path that holds the workspace's name.
    return content.replaceAll(basename(dirname(workspace.root)), "");
  }
  return undefined;
}
