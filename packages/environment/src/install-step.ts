import { basename, dirname } from "node:path";
import type { Command } from "@patchproof/command-runner";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Environment, Installation, Workspace } from "@patchproof/workspace";
import { z } from "zod";
import { takeImageFiles } from "./image.js";
import { install, installFailure, installWithRemedies } from "./install.js";
import { settleMixedFiles } from "./mixed-files.js";
import { inPhase, withinBuildLimit } from "./phases.js";
import { RecurringRemedies } from "./recurring-remedies.js";
import { readyForInstall, withToolchains } from "./toolchain.js";
import type { FullTask, PhaseOptions, Remedy } from "./types.js";

/** What is kept with an environment. Remedies are known by their notes. */
const noteSchema = z.object({
  remedies: z.array(z.string()),
  resolved: z.object({ name: z.string(), text: z.string() }).optional(),
});

export type Installed = z.infer<typeof noteSchema> & { readonly environment: Environment };

export interface InstallStep {
  /** A commit, or all the files that the step may see. */
  readonly from: string | Readonly<Record<string, string>>;
  readonly on?: Installed;
  readonly commands: readonly Command[];
  readonly withRemedies: boolean;
  /** Lays in the manifests that the hidden tests need. */
  readonly forGrading?: boolean;
}

/** Installs unless this run, or the cache, has the result for `key`. With no key, nothing is shared. */
export async function installOnce(
  task: FullTask,
  step: InstallStep,
  key: string | undefined,
  options: PhaseOptions,
): Promise<Installed | Failure> {
  let failure: Failure | undefined;
  const make = async (): Promise<Installation | undefined> => {
    const guessed = step.withRemedies && !step.on ? new RecurringRemedies(task, step.from).guess() : [];
    const first = await installAfresh(task, step, guessed, options);
    const outcome =
      isFailure(first) && guessed.length > 0 ? await installAfresh(task, step, [], options) : first;
    if (!isFailure(outcome)) return outcome;
    failure = outcome;
    return undefined;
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

/** It starts with the `guessed` remedies, and fails if one of them turns out not to be needed. */
async function installAfresh(
  task: FullTask,
  step: InstallStep,
  guessed: readonly Remedy[],
  options: PhaseOptions,
): Promise<Installation | Failure> {
  const workspace = await inPhase("workspace", options, () =>
    task.repository.createWorkspace(step.from, {
      on: step.on?.environment,
      submodulesAt: task.submodulesAt,
    }),
  );
  try {
    const note = await withinBuildLimit(options, () => installIn(workspace, task, step, guessed, options));
    return typeof note === "string" ? { note, environment: await workspace.freeze() } : note;
  } finally {
    await workspace.dispose();
  }
}

async function installIn(
  workspace: Workspace,
  task: FullTask,
  step: InstallStep,
  guessed: readonly Remedy[],
  options: PhaseOptions,
): Promise<string | Failure> {
  const { stack, image } = task;
  // Where the commit was made from the image, all of that folder is the task's.
  const uncopied =
    image?.prebuilt &&
    !step.on &&
    (await takeImageFiles(workspace, image.commit ? "untracked" : "all", options));
  if (uncopied) return installFailure(uncopied);
  await readyForInstall(withToolchains(workspace, task), task);
  await workspace.exclude(stack.dependencyFolders);
  if (step.forGrading) await settleMixedFiles(workspace, task, []);
  const setup = step.on ? undefined : await install(workspace, stack.setup, [], task, options);
  if (setup) return installFailure(setup.summary);

  const earlier = step.on?.remedies ?? [];
  const known = step.withRemedies ? stack.remedies : [];
  const remedies = [...known.filter(({ note }) => earlier.includes(note)), ...guessed];
  const recurring = new RecurringRemedies(task, step.from);
  const outcome = await installWithRemedies(
    workspace,
    step.commands,
    { ...task, stack: { ...stack, remedies: known }, remedies },
    { ...options, onPrinted: step.on ? undefined : recurring.read },
  );
  if ("problem" in outcome) return installFailure(outcome.problem.summary);
  if (!recurring.confirm(guessed)) return installFailure("it was given a remedy that it does not need");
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
