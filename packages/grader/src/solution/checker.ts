import type { GradingTask, Solution } from "@patchproof/task";
import { narrowSteps } from "@patchproof/test-results";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { agreeOn } from "../baseline/agree.js";
import { withDiscoveredTests } from "../baseline/discover.js";
import { deriveBaseline } from "../baseline/evaluation.js";
import { measure } from "../baseline/measure.js";
import { findEnvironmentFailure, withSetAsideShare } from "../baseline/set-aside.js";
import type { Baseline, Measured } from "../baseline/types.js";
import { withEnvironment } from "../installed.js";
import { withBaseline } from "../prepare.js";
import type { GraderOptions, InstalledTask } from "../types.js";
import { SharedLockfiles } from "./lockfiles.js";
import { withoutPrepareScript } from "./prepare-script.js";
import { passesUnfixed } from "./unfixed.js";

/** How many tasks have their run at the base repeated, to learn whether the repository's tests are steady. */
const REPEATED = 3;
/** A sound run of all tests stands for this many further tasks with the same commands, toolchain and services. */
const VOUCHED_FOR = 7;

type Checked = Pick<Baseline, "failToPass" | "manySetAside"> &
  Pick<GradingTask, "repository"> & {
    /** Set when it was checked with the lockfile of another commit, which declares the same dependencies. */
    readonly withOtherLockfile?: true;
  };
type SolvedTask = InstalledTask & { readonly solution: Solution };

/** Undefined where only the baseline that an evaluation takes can tell. */
type Outcome = Baseline | Failure | undefined;

/**
 * Tells which of one repository's commits are tasks, with far fewer runs than their baselines take. It runs a solution's
 * own test files without the fix and with it. Whether the tests are steady, need the build, and run here as a whole is
 * learnt from a few commits, and not asked of each. An evaluation still takes each task's baseline.
 */
export class SolutionChecker {
  #repeats = 0;
  #isFlaky = false;
  #needsBuild = false;
  readonly #vouchedFor = new Map<string, number>();
  /** Absent once a commit has shown that its own lockfile matters. */
  #lockfiles: SharedLockfiles | undefined = new SharedLockfiles();
  #needsPrepareScript = false;

  async check(task: GradingTask, options: GraderOptions = {}): Promise<Checked | Failure> {
    const own = task.stack as InstalledTask["stack"];
    const swapped = this.#lockfiles?.swap(own);
    const unprepared = this.#needsPrepareScript ? undefined : withoutPrepareScript(swapped ?? own, task);
    const stack = unprepared ?? swapped;
    if (!stack) return this.#installAndCheck(task, options);
    if (swapped)
      options.onWarning?.(
        "It is tried with the lockfile of another commit that declares the same dependencies.",
      );
    if (unprepared) options.onWarning?.("It is tried without its `prepare` script.");

    const shared = await this.#installAndCheck({ ...task, stack }, options);
    if (!isFailure(shared)) return { ...shared, ...(swapped && { withOtherLockfile: true }) };
    if (shared.code === "PASSES_UNFIXED") return shared;
    options.onWarning?.("That made no task of it, so it is tried again with its own install.");
    const again = await this.#installAndCheck(task, options);
    if (isFailure(again)) return again;
    if (swapped) this.#lockfiles = undefined;
    if (unprepared) this.#needsPrepareScript = true;
    return again;
  }

  #installAndCheck(task: GradingTask, options: GraderOptions): Promise<Checked | Failure> {
    return withEnvironment(task, options, async (installed) => {
      const { solution, repository } = installed;
      const solved = solution && !this.#isFlaky && { ...installed, solution };
      const outcome = solved ? await this.#check(solved, this.#leastOf(solved), options) : undefined;
      const baseline = outcome ?? (await baselineOf(installed, options));
      if (isFailure(baseline)) return baseline;
      await installed.dispose();
      return { failToPass: baseline.failToPass, manySetAside: baseline.manySetAside, repository };
    });
  }

  /** The task with only the solution's own test files, and with no build unless they need one. */
  #leastOf(task: SolvedTask): SolvedTask {
    const { stack, solution } = task;
    const own = narrowSteps(stack.tests, { files: solution.testFiles });
    const tests = own.length > 0 ? own : stack.tests;
    const build = this.#needsBuild || stack.buildIsGiven ? stack.build : [];
    const isAll = JSON.stringify([tests, build]) === JSON.stringify([stack.tests, stack.build]);
    return isAll ? task : { ...task, stack: { ...stack, tests, build } };
  }

  /** Runs `part`, which is the task or some of it, on both sides. */
  async #check(task: SolvedTask, part: SolvedTask, options: GraderOptions): Promise<Outcome> {
    const base = await runOnce(part, undefined, options);
    if (isFailure(base)) return base;
    const unfixed = passesUnfixed(base, task.solution.testFiles) && deriveBaseline(task, base, base);
    if (unfixed) return isFailure(unfixed) ? { ...unfixed, code: "PASSES_UNFIXED" } : unfixed;
    // A run of all tests that is due anyway also shows what becomes of those that failed at the base.
    const isDue = !this.#vouchedFor.get(kindOf(task)) && runsAloneAndFails(base);
    const ran = isDue ? withAllTests(part, task) : part;
    const seen = await runOnce(ran, task.solution.reference, options);
    if (isFailure(seen)) return seen;
    if (await hasOtherTests(task, seen)) return undefined;
    const reference = ran === part ? seen : withTestsOf(base, seen);
    const baseline = deriveBaseline(task, base, reference);
    if (isFailure(baseline)) {
      const fault = findEnvironmentFailure(task, reference);
      if (fault || part === task) return fault ?? baseline;
      // Another test file may tell the two sides apart, or these may not run alone, or not without the build.
      const outcome = await this.#check(task, task, options);
      if (outcome && !isFailure(outcome) && !reference.run.tests.some(({ status }) => status === "passed"))
        this.#needsBuild = true;
      return outcome;
    }

    const whole = await this.#vouch(task, ran, seen, baseline, options);
    if (!whole || isFailure(whole)) return whole;
    if (this.#repeats < REPEATED) {
      const again = await runOnce(part, undefined, options);
      if (isFailure(again)) return again;
      this.#repeats++;
      this.#isFlaky ||= agreeOn([base, again]).flaky.length > 0;
    }
    return this.#isFlaky ? undefined : whole;
  }

  /** Holds a baseline against a run of all tests with the reference, unless an earlier task's stands for that. */
  async #vouch(
    task: SolvedTask,
    part: SolvedTask,
    reference: Measured,
    baseline: Baseline,
    options: GraderOptions,
  ): Promise<Outcome> {
    const kind = kindOf(task);
    const credit = this.#vouchedFor.get(kind) ?? 0;
    this.#vouchedFor.set(kind, Math.max(0, credit - 1));
    if (credit > 0 && !findEnvironmentFailure(task, reference)) return baseline;

    const all = withAllTests(part, task);
    const first = all === part ? reference : await runOnce(all, task.solution.reference, options);
    if (isFailure(first)) return first;
    if (await hasOtherTests(task, first)) return undefined;
    const isSound = (judged: Baseline | Failure): boolean => !isFailure(judged) && !judged.manySetAside;
    let judged = withAllOf(task, baseline, first);
    if (!isSound(judged) && part.stack.build.length < task.stack.build.length) {
      const built = await runOnce(task, task.solution.reference, options);
      judged = isFailure(built) ? built : withAllOf(task, baseline, built);
    }
    this.#vouchedFor.set(kind, isSound(judged) ? VOUCHED_FOR : 0);
    return judged;
  }
}

/** A file in which nothing passes may only lack what another file sets up. */
function runsAloneAndFails({ run: { tests } }: Measured): boolean {
  const filesWith = (wanted: string): Set<string | undefined> =>
    new Set(tests.filter(({ status }) => status === wanted).map(({ file }) => file));
  const [failing, passing] = [filesWith("failed"), filesWith("passed")];
  return failing.size > 0 && [...failing].every((file) => passing.has(file));
}

function kindOf({ stack, needs, provided }: SolvedTask): string {
  return JSON.stringify([stack.tests, needs, provided]);
}

/** It is `part` itself where that lacks none. */
function withAllTests(part: SolvedTask, { stack: { tests } }: SolvedTask): SolvedTask {
  const hasAll = JSON.stringify(part.stack.tests) === JSON.stringify(tests);
  return hasAll ? part : { ...part, stack: { ...part.stack, tests } };
}

/** What `whole` shows of the tests and errors that `part` has too. */
function withTestsOf({ run: part }: Measured, whole: Measured): Measured {
  const ids = new Set([...part.tests, ...part.errors].map(({ id }) => id));
  const isInPart = ({ id }: { id: string }): boolean => ids.has(id);
  const { tests, errors } = whole.run;
  return { ...whole, run: { ...whole.run, tests: tests.filter(isInPart), errors: errors.filter(isInPart) } };
}

/** At the base, or with the reference `patch`. */
function runOnce(
  task: SolvedTask,
  patch: Patch | undefined,
  options: GraderOptions,
): Promise<Measured | Failure> {
  return measure(task, patch ? "reference" : "base", patch, options, 1);
}

/** A runner's settings can make tests of other files, and so change what is hidden. */
async function hasOtherTests(task: SolvedTask, measured: Measured): Promise<boolean> {
  return (await withDiscoveredTests(task, measured)) !== task;
}

function withAllOf(task: SolvedTask, baseline: Baseline, whole: Measured): Baseline | Failure {
  const setAside = whole.run.tests.filter(({ status }) => status === "failed").map(({ id }) => id);
  const knownErrors = whole.run.errors.map(({ id }) => id);
  return (
    findEnvironmentFailure(task, whole) ?? withSetAsideShare({ ...baseline, setAside, knownErrors }, whole)
  );
}

async function baselineOf(task: InstalledTask, options: GraderOptions): Promise<Baseline | Failure> {
  const prepared = await withBaseline(task, { ...options, probes: false });
  return isFailure(prepared) ? prepared : prepared.baseline;
}
