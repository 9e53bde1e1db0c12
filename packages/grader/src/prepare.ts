import { rm } from "node:fs/promises";
import { DEFAULT_TIMEOUT_MS } from "@patchproof/environment/internal";
import type { GradingTask } from "@patchproof/task";
import { firstFew, plural } from "@patchproof/text";
import { type Failure, isFailure } from "@patchproof/verdict";
import { cacheFileOf, readCached, writeCached } from "./baseline/cache.js";
import { lostWithReference } from "./baseline/evaluation.js";
import { outputFilterFor } from "./baseline/output.js";
import { takeBaseline } from "./baseline/take.js";
import { standingInEvaluation } from "./ci/standing.js";
import { withEnvironment } from "./installed.js";
import { prepareProbes, turningGreen } from "./probes/prepare.js";
import { prepareFirstTests } from "./quick/first.js";
import type { GraderOptions, InstalledTask, Prepared, PreparedTask } from "./types.js";

/**
 * Installs the task's dependencies, once, and takes its baseline. A task on which no patch could be
 * judged comes back as a failure, before any agent has been paid.
 */
export function prepareTask(task: GradingTask, options: GraderOptions = {}): Promise<PreparedTask | Failure> {
  return withEnvironment(task, options, (installed) => withBaseline(installed, options));
}

/** Runs the tests with the reference patch and at the base, each more than once, and says what it set aside. */
export async function withBaseline(
  installed: InstalledTask,
  options: GraderOptions,
): Promise<Prepared | Failure> {
  const file = cacheFileOf(installed, options.cacheDir, options.commandTimeoutMs ?? DEFAULT_TIMEOUT_MS);
  const cached = file === undefined ? undefined : await readCached(file);
  const taken = await takeBaseline(installed, cached, options);
  if (isFailure(taken)) return taken;
  const { task, baseline, runs } = taken;
  const { base, reference } = runs;
  if (file !== undefined && !cached) await writeCached(file, runs);

  const where = reference ? "with the reference patch" : "at the base";
  const { setAside, flaky, knownErrors, build } = baseline;
  const lost = reference ? lostWithReference(base, reference) : [];
  const checks = await standingInEvaluation(task, options);
  const warnings = [
    lost.length > 0 &&
      `${plural(lost.length, "test")} set aside, as passing at the base but skipped or gone with the reference patch: ${firstFew(lost)}.`,
    setAside.length > 0 &&
      `${plural(setAside.length, "test")} set aside for failing ${where}: ${firstFew(setAside)}.`,
    flaky.length > 0 && `${plural(flaky.length, "test")} set aside as flaky: ${firstFew(flaky)}.`,
    knownErrors.length > 0 && `Set aside for failing outside any test ${where}: ${firstFew(knownErrors)}.`,
    baseline.unseen && "Its `tests` do not load at the base, so a mistake in them would fail every patch.",
    build !== "required" && `The build fails ${where}: ${base.buildProblem?.split("\n")[0] ?? ""}.`,
    ...checks.map(
      (each) =>
        each.standing !== "green" && `The check ${each.check.name} does not count, since ${each.detail}.`,
    ),
  ];
  for (const warning of warnings) if (warning) options.onWarning?.(warning);
  const origin = { before: task.solution && task.base, baseline: { file, wasCached: cached !== undefined } };
  const isProbed = options.probes !== false && !task.firstRules;
  return {
    ...task,
    checks,
    probing: isProbed
      ? await prepareProbes(task, turningGreen(baseline, base, reference), origin, options)
      : undefined,
    quick: options.quick ? { first: await prepareFirstTests({ ...task, baseline }, options) } : undefined,
    baseline,
    isOutput: await outputFilterFor(task, [base, reference ?? runs.bare]),
    forget: async () => (file === undefined ? undefined : rm(file, { force: true })),
  };
}
