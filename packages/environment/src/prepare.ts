import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { GradingTask } from "@patchproof/task";
import { firstFew } from "@patchproof/text";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Template } from "@patchproof/workspace";
import { enterImage } from "./image.js";
import { type Installed, installOnce, type InstallStep } from "./install-step.js";
import { describeMachine, toolchainIn } from "./machine.js";
import { testsNeedInstall } from "./mixed-files.js";
import { discard, inPhase } from "./phases.js";
import { providePrograms } from "./programs/provide.js";
import { toAdopt } from "./setup.js";
import { needsOfInstall, templateWithToolchains } from "./toolchain.js";
import type { FullTask, PhaseOptions, TaskEnvironment } from "./types.js";

/** What has to be disposed of with the environment, or when it cannot be made. */
type Owned = Pick<Template, "dispose">[];

interface Installs {
  readonly forAgents: Installed;
  readonly forGrading: Installed;
}

/** Meets a task's needs, or returns why they cannot be met here. It leaves nothing behind unless it succeeds. */
export async function prepareEnvironment(
  task: GradingTask,
  options: PhaseOptions = {},
): Promise<TaskEnvironment | Failure> {
  const owned: Owned = [];
  const dispose = async (): Promise<void> => {
    for (const each of owned.splice(0)) await discard(each, options);
  };
  try {
    const made = await make(task as FullTask, owned, options);
    if (!isFailure(made)) return { ...made, dispose };
    await dispose();
    return made;
  } catch (error) {
    await dispose();
    throw error;
  }
}

async function make(
  given: FullTask,
  owned: Owned,
  options: PhaseOptions,
): Promise<Omit<TaskEnvironment, "dispose"> | Failure> {
  const repository = await enterImage(given, options);
  if (isFailure(repository)) return repository;
  const provided = await providePrograms({ ...given, repository }, options);
  if (isFailure(provided)) return provided;
  const task = { ...given, repository, provided };
  const { stack, base, submodulesAt, needs } = task;
  if (repository.unconfined !== undefined && needs?.setup.some((step) => !step.given))
    options.onWarning?.(`The repository's set-up steps are not run without a sandbox. ${toAdopt(task)}`);
  const machine = await describeMachine(task);
  const installs = await installInSteps(task, machine, owned, options);
  if (isFailure(installs)) return installs;
  await tellOf(installs, options);

  const templateOf = ({ environment }: Installed): Promise<Template> =>
    inPhase("workspace", options, async () => {
      const template = await environment.template(base, { submodulesAt });
      owned.push(template);
      return templateWithToolchains(template, task);
    });
  const { forAgents, forGrading } = installs;
  const { remedies, resolved } = forGrading;
  const template = await templateOf(forAgents);
  const isKnown =
    machine !== undefined && !stack.installIsGiven && (resolved !== undefined || stack.install.length === 0);
  return {
    template,
    gradingTemplate: forGrading === forAgents ? template : await templateOf(forGrading),
    remedies: stack.remedies.filter(({ note }) => remedies.includes(note)),
    identity: isKnown ? `${machine}\n${resolved?.text ?? ""}` : undefined,
    toolchain: toolchainIn(machine),
    provided,
    ...(repository.image && { repository }),
  };
}

/**
 * Installs in up to three steps, each of which is made once for its inputs: the dependencies alone, which
 * commits share; what needs the base's source; and what only the hidden tests need, which no agent gets.
 */
async function installInSteps(
  task: FullTask,
  machine: string | undefined,
  owned: Owned,
  options: PhaseOptions,
): Promise<Installs | Failure> {
  const { stack, base, installEnv, installFiles } = task;
  const run = async (step: InstallStep, inputs: unknown[]): Promise<Installed | Failure> => {
    const key = [
      machine,
      stack.setup,
      stack.dependencyFolders,
      installEnv,
      installFiles,
      step.from,
      step.commands,
      inputs,
      ...Object.values<readonly unknown[]>(needsOfInstall(task)).flat(),
    ];
    const untrusted = task.untrusted === true || (task.untrustedSource === true && step.from === base);
    const mayShare = machine !== undefined && !untrusted;
    const outcome = await installOnce(
      { ...task, untrusted },
      step,
      mayShare ? JSON.stringify(key) : undefined,
      options,
    );
    if (!isFailure(outcome)) owned.push(outcome.environment);
    return outcome;
  };

  const { shared } = stack;
  const alone =
    shared &&
    (await run({ from: shared.inputs, commands: shared.install, withRemedies: shared.withRemedies }, []));
  // Without the source it may have lacked something, so the whole install gets its chance.
  const on = isFailure(alone) ? undefined : alone;
  const commands = shared && on ? shared.rest : stack.install;
  // With nothing to run, a checkout would only be made to be taken out again.
  const isEmpty =
    [commands, stack.setup, stack.resolvedFiles, needsOfInstall(task).files].flat().length === 0;
  const from = isEmpty && !task.image ? {} : base;
  const forAgents =
    on && commands.length === 0
      ? on
      : await run({ from, on, commands, withRemedies: !(on && shared?.withRemedies) }, [on?.resolved]);
  if (isFailure(forAgents)) return forAgents;
  if (!(await testsNeedInstall(task))) return { forAgents, forGrading: forAgents };

  const step = { from: base, on: forAgents, commands: stack.reinstall, withRemedies: true, forGrading: true };
  const forGrading = await run(step, [task.solution?.commit, forAgents.resolved]);
  return isFailure(forGrading) ? forGrading : { forAgents, forGrading };
}

async function tellOf(
  { forAgents, forGrading }: Installs,
  { onWarning, logDir }: PhaseOptions,
): Promise<void> {
  const { remedies, resolved } = forGrading;
  const { restored } = forAgents.environment;
  for (const note of remedies) onWarning?.(`Installed, but ${note}.`);
  if (restored.length > 0 && remedies.length === 0)
    onWarning?.(`The install changed tracked files, which were put back: ${firstFew(restored)}.`);
  // Most repositories have no lockfile, so this is the only record of what the verdicts were reached with.
  if (resolved && logDir !== undefined) {
    await mkdir(logDir, { recursive: true });
    await writeFile(join(logDir, `resolved-${resolved.name}`), resolved.text);
  }
}
