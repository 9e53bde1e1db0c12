import { referenceOf } from "@patchproof/task";
import type { TestResult } from "@patchproof/test-results";
import type { Baseline, Measured } from "../baseline/types.js";
import type { GraderOptions, InstalledTask } from "../types.js";
import { rememberTrial, type Trial } from "./cache.js";
import { withoutCopies } from "./far.js";
import { timed } from "./phase.js";
import { planFor } from "./plan.js";
import { tryProbes } from "./trial.js";
import type { Probing } from "./types.js";

interface Origin {
  /** The commit before the work began, if it is known. */
  readonly before: string | undefined;
  readonly baseline?: Parameters<typeof rememberTrial>[0];
}

/** Makes a task's probes, and tries them at the base and with the reference. `turning` are the tests that have to turn green. */
export async function prepareProbes(
  task: InstalledTask,
  turning: readonly TestResult[],
  { before, baseline = { file: undefined, wasCached: false } }: Origin,
  options: GraderOptions,
): Promise<Probing> {
  if (turning.length === 0 && !referenceOf(task)) return { kind: "deferred", before };
  const plan = await planFor(task, turning, before);
  if (typeof plan === "string") return { kind: "impossible", reason: plan };
  const attempt = (): Promise<Trial | undefined> => tryProbes(task, plan, options);
  const trial = await rememberTrial(baseline, plan, () => timed("probes", options, attempt));
  if (!trial) return { kind: "impossible", reason: "the changed copies of the tests do not run" };
  return {
    kind: "ready",
    plan: withoutCopies(plan, trial.leftOut),
    twins: plan.twins.filter(({ key }) => trial.twins.includes(key)),
    tried: trial,
  };
}

/** The tests that a patch has to turn green, as the base showed them or else the reference. */
export function turningGreen(
  { failToPass, notRunToPass }: Baseline,
  base: Measured,
  reference?: Measured,
): TestResult[] {
  const known = new Map([...(reference?.run.tests ?? []), ...base.run.tests].map((test) => [test.id, test]));
  return [...failToPass, ...notRunToPass].flatMap((id) => known.get(id) ?? []);
}
