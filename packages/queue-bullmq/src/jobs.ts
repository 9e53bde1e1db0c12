import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import type { PlannedAgent } from "@patchproof/attempt";
import { findSecrets } from "@patchproof/command-runner";
import { type DriverDefinition, noopDriver } from "@patchproof/driver";
import { PatchproofError } from "@patchproof/errors";
import type { EvaluationPlan } from "@patchproof/evaluation";
import type { Assignment, PlannedTask, PoolContext } from "@patchproof/evaluation/internal";
import { withoutCredential } from "@patchproof/workspace/kit";
import { z } from "zod";
import { pack } from "./files.js";
import { type JobData, jobSchema, PROTOCOL } from "./protocol.js";

const mapValues = <A, B>(record: Readonly<Record<string, A>>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
const toBase64 = (data: string | Uint8Array): string => Buffer.from(data).toString("base64");
const fromBase64 = (text: string): Buffer => Buffer.from(text, "base64");

/** A plain word, as in POSTGRES_PASSWORD=postgres, is a placeholder. */
export const isCredential = (secret: string): boolean => !/^[a-z]{1,12}$/.test(secret);

/** An agent's settings and files go through Redis, so they may hold no key. */
export function refuseKeys({ agents }: EvaluationPlan): void {
  for (const { name, recipe, files = {} } of agents) {
    const env = z.record(z.string(), z.string()).safeParse(recipe?.settings.env).data ?? {};
    const sent = [
      JSON.stringify(recipe ?? {}),
      ...Object.values(files).map((data) => Buffer.from(data).toString()),
    ].join("\n");
    if (
      [...findSecrets(env), ...findSecrets(process.env)]
        .filter(isCredential)
        .some((secret) => sent.includes(secret))
    )
      throw new PatchproofError(
        "KEY_IN_JOB",
        `The agent "${name}" has a credential in its settings, which would enter Redis.`,
        {
          hint: "Set the variable on the workers, and name it in the agent's `passEnv`.",
          badInput: true,
        },
      );
  }
}

export async function toJob(
  assignment: Assignment,
  { plan, dir }: PoolContext,
  transfer: Pick<JobData, "bundle" | "wantsTask">,
): Promise<JobData> {
  const { agent, trial, folder, fingerprint, saved } = assignment;
  const { positions, stackHint, requireTestCommand, imported, repo, ...task } = assignment.task.task;
  const { base, solution } = assignment.task.outcome.grading;
  const { files } = saved ? await pack(join(dir, folder)) : {};
  return jobSchema.parse({
    ...{ protocol: PROTOCOL, trial, folder, fingerprint, ...transfer, settings: plan },
    hidden: [...(plan.opening.hidden ?? []).filter(isAbsolute), dir],
    task: {
      ...{ ...task, base, repo: { ...repo, source: withoutCredential(repo.source) } },
      solution: imported ? undefined : solution?.commit,
      imported: imported && {
        ...imported,
        reference: toBase64(imported.reference),
        hiddenTests: toBase64(imported.hiddenTests),
      },
    },
    agent: {
      ...agent,
      driver: agent.driver.name,
      recipe: agent.recipe ?? { settings: {}, dirs: {} },
      files: mapValues(agent.files ?? {}, toBase64),
    },
    saved: files?.["work.json"] && { "work.json": files["work.json"], "patch.diff": files["patch.diff"] },
  });
}

export function taskOf({ task: { imported, ...task } }: JobData): PlannedTask {
  return {
    ...task,
    imported: imported && {
      ...imported,
      reference: fromBase64(imported.reference),
      hiddenTests: fromBase64(imported.hiddenTests),
    },
  };
}

/** Relative paths start at the suite's folder where this machine has it, and otherwise at the current one. */
export function agentOf(
  { agent, saved, fingerprint }: JobData,
  drivers: readonly DriverDefinition[],
): PlannedAgent {
  const { settings, dirs } = agent.recipe;
  const dirOf = (setting: string): string => [dirs[setting] ?? ""].find((dir) => existsSync(dir)) ?? ".";
  const made = drivers
    .find(({ name }) => name === agent.driver)
    ?.schema(dirOf)
    .parse(settings);
  const driver = made ?? (saved && { ...noopDriver, name: agent.driver });
  if (!driver) throw new Error(`This worker has no driver named "${agent.driver}".`);
  return { ...agent, driver, fingerprint, files: mapValues(agent.files, fromBase64) };
}
