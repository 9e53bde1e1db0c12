import type { Command } from "@patchproof/command-runner";
import { lockfileCommand } from "@patchproof/stack";
import type { GradingTask } from "@patchproof/task";
import { fail, type Failure } from "@patchproof/verdict";
import type { Workspace } from "@patchproof/workspace";
import { type Problem, runCommands } from "./phases.js";
import { readyForInstall } from "./toolchain.js";
import type { FullTask, PhaseOptions, Remedy, TaskEnvironment } from "./types.js";

interface InstallOptions extends PhaseOptions {
  /** Is given what each command printed, once that has ended. */
  readonly onPrinted?: (output: string) => void;
}

/** Runs an install with these remedies, and no others. */
export async function install(
  workspace: Workspace,
  commands: readonly Command[],
  remedies: readonly Remedy[],
  task: FullTask,
  options: InstallOptions,
): Promise<Problem | undefined> {
  const granted = Object.fromEntries((task.installEnv ?? []).map((name) => [name, process.env[name]]));
  const secrets = Object.values(granted).flatMap((value = "") => (value.length >= 8 ? [value] : []));
  const exec: Workspace["exec"] = async (command, settings) => {
    const result = await workspace.exec(command, settings);
    options.onPrinted?.(result.stdout.text + result.stderr.text);
    return result;
  };
  const run = (steps: readonly Command[], env: Record<string, string> = {}): Promise<Problem | undefined> =>
    runCommands({ root: workspace.root, exec }, "install", steps, options, {
      env: { ...granted, ...env, PATCHPROOF_TOOLS: workspace.tools },
      secrets,
      network: true,
      userFiles: task.installFiles,
      // Such as the socket of an SSH agent.
      mounts: Object.values(granted).flatMap((path) =>
        path?.startsWith("/") ? [{ path, optional: true }] : [],
      ),
      shareDownloads: !task.untrusted,
    });
  const env = Object.fromEntries(remedies.flatMap((remedy) => Object.entries(remedy.env ?? {})));
  const main = remedies.findLast((remedy) => remedy.install)?.install ?? commands;
  return (
    (await run([...remedies.flatMap(({ before = [] }) => before), ...main], env)) ??
    run(remedies.flatMap(({ after = [] }) => after))
  );
}

/** Installs, and while that fails, adds whichever of the stack's remedies fits what it printed. */
export async function installWithRemedies(
  workspace: Workspace,
  commands: readonly Command[],
  task: FullTask & { readonly remedies: readonly Remedy[] },
  options: InstallOptions,
): Promise<{ problem: Problem } | { remedies: readonly Remedy[] }> {
  const remedies = [...task.remedies];
  for (;;) {
    const problem = await install(workspace, commands, remedies, task, options);
    if (!problem) return { remedies };
    const next = task.stack.remedies.find(
      (remedy) => !remedies.includes(remedy) && new RegExp(remedy.symptom).test(problem.output),
    );
    if (!next) return { problem };
    remedies.push(next);
  }
}

/** Brings a workspace up to date with manifests that a patch has changed. That install is the patch's code, and not trusted. */
export async function reinstall(
  workspace: Workspace,
  task: GradingTask & Pick<TaskEnvironment, "remedies">,
  options: PhaseOptions = {},
): Promise<Problem | undefined> {
  const untrusted = { ...(task as GradingTask as FullTask), untrusted: true };
  const remedies = untrusted.stack.remedies.filter(({ note }) =>
    task.remedies.some((each) => each.note === note),
  );
  await readyForInstall(workspace, untrusted);
  return install(workspace, untrusted.stack.reinstall, remedies, untrusted, options);
}

/** Why the workspace's lockfile does not fit its manifests. Undefined when it does, or when there is none. */
export async function verifyLockfile(
  workspace: Workspace,
  task: GradingTask & Pick<TaskEnvironment, "remedies">,
  options: PhaseOptions = {},
): Promise<Problem | undefined> {
  const command = lockfileCommand(task.stack, await task.repository.listFiles(task.base));
  if (!command) return undefined;
  // A remedy's variables still apply, but not the commands that it puts in the install's place.
  const remedies = (task.stack as FullTask["stack"]).remedies.map(({ symptom, note, env }) => ({
    symptom,
    note,
    env,
  }));
  const stack = { ...task.stack, reinstall: [command], remedies };
  return reinstall(workspace, { ...task, stack }, options);
}

export function installFailure(problem: string): Failure {
  const hint =
    "See install.log in the task's folder. `commands: { install: … }` replaces the command, and `installFiles: [~/.npmrc]` lends credentials.";
  return fail("install_failed", "environment", `Dependencies did not install: ${problem}`, hint);
}
