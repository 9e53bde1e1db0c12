import { referenceOf } from "@patchproof/task";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { GraderOptions, InstalledTask } from "../types.js";
import { acceptanceBaseline } from "./acceptance.js";
import type { Runs } from "./cache.js";
import { withDiscoveredTests } from "./discover.js";
import { deriveBaseline } from "./evaluation.js";
import { narrowTo } from "./listed.js";
import { measure } from "./measure.js";
import { findEnvironmentFailure, withSetAsideShare } from "./set-aside.js";
import type { Baseline, Measured } from "./types.js";

export interface Taken {
  /** With the files that turned out to be tests. */
  readonly task: InstalledTask;
  readonly baseline: Baseline;
  readonly runs: Runs;
}

/** Runs the tests with the reference patch and at the base, unless those runs are `cached`, and derives what counts. */
export async function takeBaseline(
  installed: InstalledTask,
  cached: Runs | undefined,
  options: GraderOptions,
): Promise<Taken | Failure> {
  if (installed.withoutReference && installed.solution) return ofAcceptanceTests(installed, cached, options);
  const patch = referenceOf(installed);
  const reference = cached?.reference ?? (patch && (await measure(installed, "reference", patch, options)));
  if (isFailure(reference)) return reference;
  // An imported task is held to the tests that it lists, however many others fail.
  const isStrict = !installed.firstRules && !installed.listed?.failToPass.length;
  const faultIn = (measured: Measured): Failure | undefined =>
    isStrict ? findEnvironmentFailure(installed, measured) : measured.unmet;
  const ofReference = reference && faultIn(reference);
  if (ofReference) return ofReference;
  // The reference's run has the whole solution however it is split, but the base's needs the hidden tests settled.
  const split = await withDiscoveredTests(installed, reference);
  const base = cached?.base ?? (await measure(split, "base", undefined, options));
  if (isFailure(base)) return base;
  const ofBase = reference ? undefined : faultIn(base);
  if (ofBase) return ofBase;
  const task = reference ? split : await withDiscoveredTests(split, base);
  const derived = deriveBaseline(task, base, reference);
  const baseline =
    task.listed?.failToPass.length && reference && !isFailure(derived)
      ? narrowTo(task.listed, derived, reference.run.tests, options.onWarning)
      : derived;
  if (isFailure(baseline)) return baseline;
  return {
    task,
    baseline: isStrict ? withSetAsideShare(baseline, reference ?? base) : baseline,
    runs: { base, reference },
  };
}

async function ofAcceptanceTests(
  installed: InstalledTask,
  cached: Runs | undefined,
  options: GraderOptions,
): Promise<Taken | Failure> {
  const plain = { ...installed, solution: undefined };
  const bare = cached?.bare ?? (await measure(plain, "without hidden tests", undefined, options));
  if (isFailure(bare)) return bare;
  const fault = findEnvironmentFailure(plain, bare);
  if (fault) return fault;
  const task = await withDiscoveredTests(installed, bare);
  const base = cached?.base ?? (await measure(task, "base", undefined, options));
  if (isFailure(base)) return base;
  const ofHidden = findEnvironmentFailure(task, base);
  if (ofHidden) return ofHidden;
  const hidden = task.solution?.hiddenTests ?? { bytes: Buffer.alloc(0), changes: [] };
  const baseline = acceptanceBaseline(hidden, base, bare);
  return isFailure(baseline)
    ? baseline
    : { task, baseline: withSetAsideShare(baseline, bare), runs: { base, bare } };
}
