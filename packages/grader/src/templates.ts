import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Command } from "@patchproof/command-runner";
import { firstFew } from "@patchproof/text";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Environment, Installation, Template, Workspace } from "@patchproof/workspace";
import { z } from "zod";
import { describeMachine, toolchainIn } from "./cache.js";
import { install, installFailure, installWithRemedies } from "./install.js";
import { settleMixedFiles, testsNeedInstall } from "./mixed-files.js";
import { inPhase } from "./steps.js";
import type { FullTask, GraderOptions, InstalledTask } from "./types.js";

/** What is kept with an environment. Remedies are known by their notes. */
const noteSchema = z.object({
  remedies: z.array(z.string()),
  resolved: z.object({ name: z.string(), text: z.string() }).optional(),
});

type Installed = z.infer<typeof noteSchema> & { readonly environment: Environment };

interface Step {
  /** A commit, or all the files that the step may see. */
  readonly from: string | Readonly<Record<string, string>>;
  readonly on?: Installed;
  readonly commands: readonly Command[];
  readonly withRemedies: boolean;
  /** Lays in the manifests that the hidden tests need. */
  readonly forGrading?: boolean;
}

/**
 * Installs in up to three steps, each of which is made once for its inputs: the dependencies alone, which
 * commits share; what needs the base's source; and what only the hidden tests need, which no agent gets.
 */
export async function makeTemplates(
  task: FullTask,
  owned: Pick<Template, "dispose">[],
  options: GraderOptions,
): Promise<InstalledTask | Failure> {
  const { stack, base, submodulesAt } = task;
  const machine = await describeMachine(task);
  const run = async (step: Step, keys: unknown[]): Promise<Installed | Failure> => {
    const { setup, dependencyFolders } = stack;
    const key =
      machine === undefined || task.untrusted
        ? undefined
        : JSON.stringify([
            machine,
            setup,
            dependencyFolders,
            task.installEnv,
            task.installFiles,
            step.from,
            step.commands,
            keys,
          ]);
    const outcome = await installOnce(task, step, key, options);
    if ("environment" in outcome) owned.push(outcome.environment);
    return outcome;
  };

  const { shared } = stack;
  const alone =
    shared &&
    (await run({ from: shared.inputs, commands: shared.install, withRemedies: shared.withRemedies }, []));
  // Without the source it may have lacked something, so the whole install gets its chance.
  const on = alone && "environment" in alone ? alone : undefined;
  const commands = shared && on ? shared.rest : stack.install;
  const forAgents =
    on && commands.length === 0
      ? on
      : await run({ from: base, on, commands, withRemedies: !(on && shared?.withRemedies) }, [on?.resolved]);
  if (isFailure(forAgents)) return forAgents;
  const step = { from: base, on: forAgents, commands: stack.reinstall, withRemedies: true, forGrading: true };
  const forGrading = (await testsNeedInstall(task))
    ? await run(step, [task.solution?.commit, forAgents.resolved])
    : forAgents;
  if (isFailure(forGrading)) return forGrading;

  const { remedies, resolved } = forGrading;
  const { restored } = forAgents.environment;
  for (const note of remedies) options.onWarning?.(`Installed, but ${note}.`);
  if (restored.length > 0 && remedies.length === 0)
    options.onWarning?.(`The install changed tracked files, which were put back: ${firstFew(restored)}.`);
  // Most repositories have no lockfile, so this is the only record of what the verdicts were reached with.
  if (resolved && options.logDir !== undefined) {
    await mkdir(options.logDir, { recursive: true });
    await writeFile(join(options.logDir, `resolved-${resolved.name}`), resolved.text);
  }
  const templateOf = ({ environment }: Installed): Promise<Template> =>
    inPhase("workspace", options, async () => {
      const template = await environment.template(base, { submodulesAt });
      owned.push(template);
      return template;
    });
  const template = await templateOf(forAgents);
  return {
    ...task,
    template,
    remedies: stack.remedies.filter(({ note }) => remedies.includes(note)),
    toolchain: toolchainIn(machine),
    gradingTemplate: forGrading === forAgents ? template : await templateOf(forGrading),
    environment:
      machine === undefined || (!resolved && stack.install.length > 0)
        ? undefined
        : `${machine}\n${resolved?.text ?? ""}`,
  };
}

async function installOnce(
  task: FullTask,
  step: Step,
  key: string | undefined,
  options: GraderOptions,
): Promise<Installed | Failure> {
  let failure: Failure | undefined;
  const make = async (): Promise<Installation | undefined> => {
    const workspace = await inPhase("workspace", options, () =>
      task.repository.createWorkspace(step.from, {
        on: step.on?.environment,
        submodulesAt: task.submodulesAt,
      }),
    );
    try {
      const work = (): Promise<string | Failure> => installIn(workspace, task, step, options);
      const outcome = await (options.busy ? options.busy(work) : work());
      if (typeof outcome === "string") return { note: outcome, environment: await workspace.freeze() };
      failure = outcome;
      return undefined;
    } finally {
      await workspace.dispose();
    }
  };
  const remembered = key === undefined ? undefined : await task.repository.installOnce(key, make);
  // When it failed for another task, this one needs a log of its own, unless it has another way to go.
  const made =
    remembered ??
    (failure || (key !== undefined && typeof step.from !== "string") ? undefined : await make());
  return made
    ? { ...noteSchema.parse(JSON.parse(made.note)), environment: made.environment }
    : (failure ?? installFailure("it failed before"));
}

async function installIn(
  workspace: Workspace,
  task: FullTask,
  step: Step,
  options: GraderOptions,
): Promise<string | Failure> {
  const { stack } = task;
  await workspace.exclude(stack.dependencyFolders);
  if (step.forGrading) await settleMixedFiles(workspace, task, []);
  const setup = step.on ? undefined : await install(workspace, stack.setup, [], task, options);
  if (setup) return installFailure(setup.summary);

  const earlier = step.on?.remedies ?? [];
  const known = step.withRemedies ? stack.remedies : [];
  const remedies = known.filter(({ note }) => earlier.includes(note));
  const outcome = await installWithRemedies(
    workspace,
    step.commands,
    { ...task, stack: { ...stack, remedies: known }, remedies },
    options,
  );
  if ("problem" in outcome) return installFailure(outcome.problem.summary);
  const notes = [...new Set([...earlier, ...outcome.remedies.map(({ note }) => note)])];
  return JSON.stringify({ remedies: notes, resolved: await resolvedVersions(workspace, task) });
}

async function resolvedVersions(workspace: Workspace, { stack }: FullTask): Promise<Installed["resolved"]> {
  for (const path of stack.resolvedFiles) {
    const text = (await workspace.readFile(path))?.toString().replace(/(https?:\/\/)[^/\s"@]+@/g, "$1");
    // Local dependencies may be recorded by a path that holds the workspace's name.
    if (text !== undefined)
      return {
        name: basename(path).replace(/^\./, ""),
        text: text.replaceAll(basename(dirname(workspace.root)), ""),
      };
  }
  return undefined;
}
