import { join } from "node:path";
import { outcomeOfTwin, type ProbePlan } from "@patchproof/probes";
import { referenceOf } from "@patchproof/task";
import type { Patch } from "@patchproof/workspace";
import type { GraderOptions, InstalledTask } from "../types.js";
import type { Trial } from "./cache.js";
import { farKeysOf, leastTelling, withoutCopies } from "./far.js";
import { inPlaceOfTests } from "./fresh.js";
import { runProbes, type RunTerms } from "./run.js";
import type { ProbeResult } from "./types.js";

/** The far neighbours are not worth a longer wait. */
const FAR_TIMEOUT_MS = 60_000;

/** Runs a plan with the reference, or at the base where there is no patch. */
type Run = (plan: ProbePlan, patch: Patch | undefined, terms?: RunTerms) => Promise<ProbeResult | undefined>;

/** Tries a task's probes before there is a patch, and keeps as many as run to their end. Undefined where none runs. */
export async function tryProbes(
  task: InstalledTask,
  plan: ProbePlan,
  options: GraderOptions,
): Promise<Trial | undefined> {
  const run: Run = (probes, patch, terms) => {
    const logDir = options.logDir && join(options.logDir, patch ? "probes-reference" : "probes-base");
    return inPlaceOfTests(task, patch, "put_back", { ...options, logDir }, (context) =>
      runProbes(context, probes, terms),
    );
  };
  const reference = referenceOf(task);
  if (!reference) return tryAtBase(plan, run);

  // A far neighbour is likelier than any other copy not to compile, or never to end.
  const far = plan.subjects.flatMap(farKeysOf);
  const tried =
    far.length > 0 ? await tryOnBothSides(plan, reference, run, { timeoutMs: FAR_TIMEOUT_MS }) : undefined;
  const withFar = tried && { ...tried, leftOut: leastTelling(plan, tried) };
  if (withFar && isComplete(plan, withFar)) return withFar;

  const near = await tryOnBothSides(withoutCopies(plan, far), reference, run);
  // The bug itself may end the run at the base, whatever the copies are.
  if (withFar && countEnded(plan, withFar) >= countEnded(plan, near)) return withFar;
  const fewer = near ?? (await tryOnBothSides(plan, reference, run, { way: "stand_ins" }));
  return fewer && { ...fewer, leftOut: far };
}

async function tryAtBase(plan: ProbePlan, run: Run): Promise<Trial | undefined> {
  const seen = await run(plan, undefined);
  if (!seen || Object.keys(seen.records).length === 0) return undefined;
  const { way, durationMs, records } = seen;
  return { way, durationMs, base: records, twins: plan.twins.map(({ key }) => key) };
}

/** Copies that do not end with the reference would make every patch wait for their time limit. */
async function tryOnBothSides(
  plan: ProbePlan,
  reference: Patch,
  run: Run,
  terms?: RunTerms,
): Promise<Trial | undefined> {
  const seen = await run(plan, reference, terms);
  if (!seen || seen.timedOut || Object.keys(seen.records).length === 0) return undefined;
  const { way, durationMs, records } = seen;
  const base = way === "stand_ins" ? undefined : await run(plan, undefined, { way, usualMs: durationMs });
  const twins = plan.twins.filter((twin) => outcomeOfTwin(twin, seen) === "failed").map(({ key }) => key);
  return { way, durationMs, base: base?.records ?? {}, reference: records, twins };
}

/** Whether the copies ran with the reference, and each test whose first copy began on a side came to its last there. */
function isComplete({ subjects }: ProbePlan, { base, reference = {} }: Trial): boolean {
  return (
    subjects.some(({ controls }) => controls[0] in reference) &&
    subjects.every(({ controls, lastControl = "" }) =>
      [base, reference].every((records) => lastControl in records || !(controls[0] in records)),
    )
  );
}

/** How many tests came to their last copy, on both sides together. */
function countEnded({ subjects }: ProbePlan, trial: Trial | undefined): number {
  return [trial?.base ?? {}, trial?.reference ?? {}].flatMap((records) =>
    subjects.filter(({ lastControl = "" }) => lastControl in records),
  ).length;
}
