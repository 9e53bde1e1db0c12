import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Command } from "@patchproof/command-runner";
import { fail, type Failure } from "@patchproof/report";
import type { Remedy } from "@patchproof/stack";
import type { Patch, Template, Workspace } from "@patchproof/workspace";
import { type Baseline, deriveBaseline, type Measured } from "./baseline.js";
import { withDiscoveredTests } from "./discover.js";
import { install, installWithRemedies } from "./install.js";
import { settleManifests, testsNeedInstall } from "./manifests.js";
import { observe } from "./observe.js";
import { discard, inPhase } from "./steps.js";
import type { GraderOptions, GradingTask, InstalledTask, PreparedTask } from "./types.js";
import { firstFew, plural } from "./words.js";

/**
 * Installs the task's dependencies, once, and takes its baseline. A task on which no patch could be
 * judged comes back as a failure, before any agent has been paid.
 */
export async function prepareTask(
  task: GradingTask,
  options: GraderOptions = {},
): Promise<PreparedTask | Failure> {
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
    const outcome = "passed" in installed ? installed : await withBaseline(installed, options);
    if (!("passed" in outcome)) return { ...outcome, dispose };
    await dispose();
    return outcome;
  } catch (error) {
    await dispose();
    throw error;
  }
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
  const installIn = async (
    workspace: Workspace,
    commands: readonly Command[],
  ): Promise<Template | Failure> => {
    const outcome = await installWithRemedies(workspace, commands, { ...task, remedies }, options);
    if ("problem" in outcome) return installFailure(outcome.problem.summary);
    for (const { note } of outcome.remedies.slice(remedies.length))
      options.onWarning?.(`Installed, but ${note}.`);
    ({ remedies } = outcome);
    await keepResolvedVersions(workspace, task, options);
    return workspace.freeze();
  };

  const first = await own(() => task.repository.createWorkspace(task.base));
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
  if (!(await testsNeedInstall(task))) return { ...task, remedies, template, gradingTemplate: template };

  const second = await own(() => template.createWorkspace());
  await settleManifests(second, task, []);
  const gradingTemplate = await installIn(second, stack.reinstall);
  return "passed" in gradingTemplate ? gradingTemplate : { ...task, remedies, template, gradingTemplate };
}

async function withBaseline(
  installed: InstalledTask,
  options: GraderOptions,
): Promise<(InstalledTask & { baseline: Baseline }) | Failure> {
  const measure = (
    task: InstalledTask,
    name: string,
    patch: Patch | undefined,
  ): Promise<Measured | Failure> =>
    inPhase(`baseline (${name})`, options, async () => {
      const logDir = options.logDir && join(options.logDir, name);
      const seen = await observe(task, patch, {
        ...options,
        logDir,
        phase: undefined,
        testDespiteBuild: true,
      });
      return seen.stoppedAt === undefined ? seen : installFailure(seen.problem);
    });
  const reference =
    installed.solution && (await measure(installed, "reference", installed.solution.reference));
  if (reference && "passed" in reference) return reference;
  // The reference's run has the whole solution however it is split, but the base's needs the hidden tests settled.
  const split = await withDiscoveredTests(installed, reference);
  const base = await measure(split, "base", undefined);
  if ("passed" in base) return base;
  const task = reference ? split : await withDiscoveredTests(split, base);
  const baseline = deriveBaseline(task, base, reference);
  if ("passed" in baseline) return baseline;

  const where = reference ? "with the reference patch" : "at the base";
  const { setAside, knownErrors, build } = baseline;
  if (setAside.length > 0)
    options.onWarning?.(
      `${plural(setAside.length, "test")} set aside for failing ${where}: ${firstFew(setAside)}.`,
    );
  if (knownErrors.length > 0)
    options.onWarning?.(`Set aside for failing outside any test ${where}: ${firstFew(knownErrors)}.`);
  if (build !== "required")
    options.onWarning?.(`The build fails ${where}: ${base.buildProblem?.split("\n")[0] ?? ""}.`);
  return { ...task, baseline };
}

function installFailure(problem: string): Failure {
  const hint = "See install.log in the task's folder. `commands: { install: … }` replaces the command.";
  return fail("install_failed", "environment", `Dependencies did not install: ${problem}`, hint);
}

/** Most repositories have no lockfile, so this is the only record of what the verdicts were reached with. */
async function keepResolvedVersions(
  workspace: Workspace,
  task: GradingTask,
  { logDir }: GraderOptions,
): Promise<void> {
  if (logDir === undefined) return;
  for (const path of task.stack.resolvedFiles) {
    const content = (await workspace.readFile(path))?.toString();
    if (content === undefined) continue;
    await mkdir(logDir, { recursive: true });
    const withoutCredentials = content.replace(/(https?:\/\/)[^/\s"@]+@/g, "$1");
    return writeFile(join(logDir, `resolved-${basename(path).replace(/^\./, "")}`), withoutCredentials);
  }
}
