import { existsSync } from "node:fs";
import { basename, isAbsolute, join, resolve } from "node:path";
import type { PlannedAgent } from "@patchproof/attempt";
import { loadDriver } from "@patchproof/attempt/internal";
import { findSecrets, isCredential, withoutCredential } from "@patchproof/command-runner";
import { type DriverDefinition, noopDriver } from "@patchproof/driver";
import { PatchproofError } from "@patchproof/errors";
import type { Assignment, Plan, PlannedTask, PoolContext } from "@patchproof/evaluation/internal";
import { fingerprintOf } from "@patchproof/storage";
import { z } from "zod";
import { pack } from "./files.js";
import { type JobData, jobSchema, PROTOCOL } from "./protocol.js";

const mapValues = <A, B>(record: Readonly<Record<string, A>>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
const toBase64 = (data: string | Uint8Array): string => Buffer.from(data).toString("base64");
const fromBase64 = (text: string): Buffer => Buffer.from(text, "base64");

/** Tasks, and agents' settings and files, go through Redis, so they may hold no key. */
export function refuseKeys({ agents, tasks }: Plan): void {
  const own = findSecrets(process.env);
  const check = (what: string, sent: string, hint: string, more: readonly string[] = []): void => {
    if ([...own, ...more].filter(isCredential).some((secret) => sent.includes(secret)))
      throw new PatchproofError("KEY_IN_JOB", `${what} has a credential in it, which would enter Redis.`, {
        hint,
        badInput: true,
      });
  };
  for (const { name, driver, recipe, files = {} } of agents) {
    const env = z.record(z.string(), z.string()).safeParse(recipe?.settings.env).data ?? {};
    const sent = [
      // That is how the files of skills are sent.
      JSON.stringify(recipe ?? {}, (key, value: unknown) =>
        key === "base64" && typeof value === "string" ? fromBase64(value).toString() : value,
      ),
      ...Object.values(files).map((data) => Buffer.from(data).toString()),
    ].join("\n");
    check(
      `The agent "${name}"`,
      sent,
      "Set the variable on the workers, and name it in the agent's `passEnv`, or as `${NAME}` in a server's header.",
      [...findSecrets(env), ...(driver.secrets?.() ?? [])],
    );
  }
  for (const { id, prompt, commands, criteria, env, files, tests, services } of tasks)
    check(
      `The task "${id}"`,
      JSON.stringify([prompt, commands, criteria, env, files, tests, services]),
      "Set the variable on the workers, and name it in `installEnv`.",
    );
}

/** It comes from the attempt, so a resumed run finds the job, or the result, that a killed one left. */
export function jobIdOf({ folder, fingerprint }: Pick<Assignment, "folder" | "fingerprint">): string {
  return `job-${fingerprintOf([folder, fingerprint])}`;
}

export async function toJob(
  assignment: Assignment,
  { plan, dir }: PoolContext,
  transfer: Pick<JobData, "bundle" | "avoid" | "wantsTask">,
): Promise<JobData> {
  const { agent, trial, folder, fingerprint, saved } = assignment;
  const { positions, stackHint, requireTestCommand, testSources, imported, repo, ...task } =
    assignment.task.task;
  const { grading, solution } = assignment.task.outcome;
  const { files } = saved ? await pack(join(dir, folder)) : {};
  return jobSchema.parse({
    protocol: PROTOCOL,
    trial,
    folder,
    fingerprint,
    ...transfer,
    settings: plan,
    hidden: [...(plan.opening.hidden ?? []).filter(isAbsolute), dir],
    task: {
      ...task,
      base: grading.base,
      repo: { ...repo, source: withoutCredential(repo.source) },
      solution: imported ? undefined : solution,
      imported: imported && {
        ...imported,
        reference: toBase64(imported.reference),
        hiddenTests: toBase64(imported.hiddenTests),
      },
    },
    agent: {
      ...agent,
      recipe: agent.recipe ?? { driver: agent.driver.name, settings: {}, dirs: {} },
      files: mapValues(agent.files ?? {}, toBase64),
    },
    saved: files?.["work.json"] && { "work.json": files["work.json"], "patch.diff": files["patch.diff"] },
  });
}

export function taskOf({ protocol, task: { imported, ...task } }: JobData): PlannedTask {
  return {
    ...(protocol === 1 && { firstRules: true }),
    ...task,
    imported: imported && {
      ...imported,
      reference: fromBase64(imported.reference),
      hiddenTests: fromBase64(imported.hiddenTests),
    },
  };
}

/** Relative paths start at the suite's folder where this machine has it, and otherwise at the current one. */
export async function agentOf(
  { agent, saved, fingerprint }: JobData,
  drivers: readonly DriverDefinition[],
): Promise<PlannedAgent> {
  const { driver: name, version, settings, dirs } = agent.recipe;
  const own =
    version === undefined ? undefined : await loadDriver(existsSync(name) ? name : resolve(basename(name)));
  if (own?.version !== version)
    throw new Error(`This worker's ${basename(name)} is not the same as the coordinator's.`);
  const dirOf = (setting: string): string => [dirs[setting] ?? ""].find((dir) => existsSync(dir)) ?? ".";
  const made = (own ?? drivers.find((each) => each.name === name))?.schema(dirOf).parse(settings);
  const driver = made ?? (saved && { ...noopDriver, name });
  if (!driver) throw new Error(`This worker has no driver named "${name}".`);
  return { ...agent, driver, fingerprint, files: mapValues(agent.files, fromBase64) };
}
