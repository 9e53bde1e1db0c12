import { type Finding, outcomeOfTwin } from "@patchproof/probes";
import type { TestRun } from "@patchproof/test-results";
import type { CheckContext } from "../checks/types.js";
import type { Prepared } from "../types.js";
import { readForAwareness } from "./awareness.js";
import { planFor } from "./plan.js";
import { runProbes } from "./run.js";
import type { ProbeResult, Probes, Probing } from "./types.js";

/** What was seen of a patch that passes, in the workspace where it did. */
export type Look = { readonly finding?: Finding; readonly unread: readonly string[] } & (
  | { readonly kind: "impossible"; readonly reason: string }
  /** `twinRun` is the same run, unless the neighbours ended that before any twin was reported. */
  | {
      readonly kind: "ran";
      readonly probes: Probes;
      readonly run: ProbeResult;
      readonly twinRun: ProbeResult;
    }
);

export async function lookAt(
  context: CheckContext,
  task: Prepared,
  probing: Probing,
  passing: TestRun,
): Promise<Look> {
  const read = await readForAwareness(context);
  const probes = probing.kind === "deferred" ? await planNow(task, passing, probing.before) : probing;
  if (probes.kind === "impossible") return { ...read, ...probes };
  const { plan, twins, tried } = probes;
  const run = await runProbes(context, plan, { way: tried?.way, usualMs: tried?.durationMs });
  const isSilent = twins.length > 0 && twins.every((twin) => outcomeOfTwin(twin, run) === "silent");
  const only = twins.map(({ key }) => key);
  const twinRun =
    isSilent && run.way !== "stand_ins" ? await runProbes(context, plan, { way: run.way, only }) : run;
  return { ...read, kind: "ran", probes, run, twinRun };
}

async function planNow(
  task: Prepared,
  { tests }: TestRun,
  before: string | undefined,
): Promise<Exclude<Probing, { kind: "deferred" }>> {
  const green = new Set([...task.baseline.passToPass, ...task.baseline.flaky]);
  const plan = await planFor(
    task,
    tests.filter(({ id, status }) => status === "passed" && !green.has(id)),
    before,
  );
  return typeof plan === "string"
    ? { kind: "impossible", reason: plan }
    : { kind: "ready", plan, twins: plan.twins };
}
