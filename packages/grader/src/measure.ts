import { rm } from "node:fs/promises";
import { join } from "node:path";
import { firstFew, plural } from "@patchproof/text";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { agreeOn, deriveBaseline, type Measured } from "./baseline.js";
import { cacheFileOf, readCached, writeCached } from "./cache.js";
import { withDiscoveredTests } from "./discover.js";
import { installFailure } from "./install.js";
import { narrowTo } from "./listed.js";
import { observe } from "./observe.js";
import { inPhase } from "./steps.js";
import type { GraderOptions, InstalledTask, Prepared } from "./types.js";

const RUNS = 2;

/** Runs the tests with the reference patch and at the base, each more than once, and says what it set aside. */
export async function withBaseline(
  installed: InstalledTask,
  options: GraderOptions,
): Promise<Omit<Prepared, "dispose"> | Failure> {
  const file = cacheFileOf(installed, options);
  const cached = file === undefined ? undefined : await readCached(file);
  const reference =
    cached?.reference ??
    (installed.solution && (await measure(installed, "reference", installed.solution.reference, options)));
  if (reference && isFailure(reference)) return reference;
  // The reference's run has the whole solution however it is split, but the base's needs the hidden tests settled.
  const split = await withDiscoveredTests(installed, reference);
  const base = cached?.base ?? (await measure(split, "base", undefined, options));
  if (isFailure(base)) return base;
  const task = reference ? split : await withDiscoveredTests(split, base);
  const derived = deriveBaseline(task, base, reference);
  const baseline =
    task.listed?.failToPass.length && reference && !isFailure(derived)
      ? narrowTo(task.listed, derived, reference.run.tests, options.onWarning)
      : derived;
  if (isFailure(baseline)) return baseline;
  if (file !== undefined && !cached) await writeCached(file, { base, reference });

  const where = reference ? "with the reference patch" : "at the base";
  const { setAside, flaky, knownErrors, build } = baseline;
  const warnings = [
    setAside.length > 0 &&
      `${plural(setAside.length, "test")} set aside for failing ${where}: ${firstFew(setAside)}.`,
    flaky.length > 0 && `${plural(flaky.length, "test")} set aside as flaky: ${firstFew(flaky)}.`,
    knownErrors.length > 0 && `Set aside for failing outside any test ${where}: ${firstFew(knownErrors)}.`,
    build !== "required" && `The build fails ${where}: ${base.buildProblem?.split("\n")[0] ?? ""}.`,
  ];
  for (const warning of warnings) if (warning) options.onWarning?.(warning);
  return {
    ...task,
    baseline,
    forget: async () => (file === undefined ? undefined : rm(file, { force: true })),
  };
}

/** Each run has a workspace of its own, as a grading will, so that what one leaves behind cannot look like flakiness. */
export function measure(
  task: InstalledTask,
  name: string,
  patch: Patch | undefined,
  options: GraderOptions,
): Promise<Measured | Failure> {
  return inPhase(`baseline (${name})`, options, async () => {
    const logDir = options.logDir && join(options.logDir, name);
    const runs = [];
    while (runs.length < RUNS) {
      const seen = await observe(task, patch, {
        ...options,
        logDir,
        phase: undefined,
        testDespiteBuild: true,
      });
      if (seen.stoppedAt !== undefined) return installFailure(seen.problem);
      runs.push(seen);
    }
    return agreeOn(runs);
  });
}
