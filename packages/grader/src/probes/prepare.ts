import { join } from "node:path";
import { outcomeOfTwin, type ProbePlan, type Records } from "@patchproof/probes";
import { referenceOf } from "@patchproof/task";
import type { TestResult } from "@patchproof/test-results";
import type { Patch } from "@patchproof/workspace";
import type { Baseline, Measured } from "../baseline/types.js";
import type { GraderOptions, InstalledTask } from "../types.js";
import { rememberTrial, type Trial } from "./cache.js";
import { farKeysOf, leastTelling, withoutCopies } from "./far.js";
import { inPlaceOfTests } from "./fresh.js";
import { timed } from "./phase.js";
import { planFor } from "./plan.js";
import { runProbes, type RunTerms } from "./run.js";
import type { ProbeResult, Probing } from "./types.js";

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
  const attempt = (): Promise<Trial | undefined> => tryAndChoose(task, plan, options);
  const trial = await rememberTrial(baseline, plan, () => timed("probes", options, attempt));
  if (!trial) return { kind: "impossible", reason: "the changed copies of the tests do not run" };
  return {
    kind: "ready",
    plan: withoutCopies(plan, trial.leftOut),
    twins: plan.twins.filter(({ key }) => trial.twins.includes(key)),
    tried: trial,
  };
}

/** A far neighbour is likelier than any other copy not to compile, or never to end. The others then get a trial without them. */
async function tryAndChoose(
  task: InstalledTask,
  plan: ProbePlan,
  options: GraderOptions,
): Promise<Trial | undefined> {
  const [whole, far] = [await tryOut(task, plan, options), plan.subjects.flatMap(farKeysOf)];
  if (far.length === 0) return whole;
  const chosen = whole && { ...whole, leftOut: leastTelling(plan, whole) };
  const ended = endedIn(plan, whole);
  if (ended.reference > 0 && ended.isWhole) return chosen;
  const near = await tryOut(task, withoutCopies(plan, far), options);
  const endedNear = endedIn(plan, near);
  // The bug itself may end the run at the base, whatever the copies are.
  const isBetter = endedNear.reference + endedNear.base > ended.reference + ended.base;
  return near && (isBetter || !chosen) ? { ...near, leftOut: far } : chosen;
}

/** How many subjects ran to their last copy on each side, and whether all did that began. */
function endedIn(
  { subjects }: ProbePlan,
  trial: Trial | undefined,
): { base: number; reference: number; isWhole: boolean } {
  const { base = {}, reference = {} } = trial ?? {};
  const count = (records: Records): number =>
    subjects.filter(({ lastControl = "" }) => lastControl in records).length;
  const begun = (records: Records): number =>
    subjects.filter(({ controls }) => controls[0] in records).length;
  return {
    base: count(base),
    reference: count(reference),
    isWhole: [base, reference].every((each) => count(each) === begun(each)),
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

async function tryOut(
  task: InstalledTask,
  plan: ProbePlan,
  options: GraderOptions,
): Promise<Trial | undefined> {
  const runWith = (
    name: string,
    patch: Patch | undefined,
    terms?: RunTerms,
  ): Promise<ProbeResult | undefined> =>
    inPlaceOfTests(
      task,
      patch,
      "put_back",
      { ...options, logDir: options.logDir && join(options.logDir, `probes-${name}`) },
      (context) => runProbes(context, plan, terms),
    );
  const reference = referenceOf(task);
  const first = await runWith(reference ? "reference" : "base", reference);
  if (!first || Object.keys(first.records).length === 0) return undefined;
  const { way, durationMs, records } = first;
  if (!reference) return { way, durationMs, base: records, twins: plan.twins.map(({ key }) => key) };
  const hasCopies = way !== "stand_ins" && plan.subjects.some(({ assertions }) => assertions.length > 0);
  const base = hasCopies ? await runWith("base", undefined, { way, usualMs: durationMs }) : undefined;
  const twins = plan.twins.filter((twin) => outcomeOfTwin(twin, first) === "failed").map(({ key }) => key);
  return { way, durationMs, base: base?.records ?? {}, reference: records, twins };
}
