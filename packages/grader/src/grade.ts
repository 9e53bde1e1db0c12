import type { Result } from "@patchproof/report";
import { testPathFilter } from "@patchproof/stack/internal";
import type { TestRun } from "@patchproof/test-results";
import { firstFew, plural } from "@patchproof/text";
import { fail, type Failure, type Verdict } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import type { Baseline } from "./baseline.js";
import { type Observation, observe } from "./observe.js";
import { recheck } from "./recheck.js";
import { isWithin, THE_BUILD } from "./repair.js";
import type { GraderOptions, Prepared, PreparedTask } from "./types.js";

const MOST_FAILURES = 50;
const WEAKER = {
  per_test: "",
  no_regression: " Weaker evidence: no test shows that the task was done.",
  exit_code: " Weaker evidence: judged by exit code only.",
};

export type Grade = Verdict & Pick<Result, "flags" | "evidence" | "tests">;

/** Judges a patch by itself, in a clean workspace. It passes only if every required test is seen to pass. */
export async function gradePatch(
  prepared: PreparedTask,
  patch: Patch,
  options: GraderOptions = {},
): Promise<Grade> {
  const task = prepared as Prepared;
  const { baseline } = task;
  if (patch.changes.length === 0)
    return { ...fail("noop_diff", "agent", "It reported success and changed nothing."), flags: [] };
  // Without hidden tests, a patch to nothing but tests would pass for the base itself if they were put back.
  const isTest = testPathFilter(task.stack.testPaths);
  const onlyTests = baseline.evidence === "no_regression" && patch.changes.every(({ path }) => isTest(path));
  const keep = baseline.asWritten ? "all" : onlyTests ? "tests" : undefined;
  const look = (at: Patch | undefined): Promise<Observation> =>
    observe(task, at, { ...options, keep, testDespiteBuild: !at || baseline.build === "broken" });
  const seen = await look(patch);
  const flags: Result["flags"] = [];
  if (seen.putBack.length > 0) {
    flags.push({
      kind: "tests_changed",
      detail: `changed tests or their configuration${baseline.asWritten ? "" : ", which were put back"}: ${firstFew(seen.putBack)}`,
    });
  }
  if (seen.stoppedAt === undefined && seen.buildProblem !== undefined) {
    flags.push({ kind: "build_unchecked", detail: "the build fails, as it does with the reference patch" });
  }
  const verdict =
    seen.stoppedAt === undefined
      ? await judge(baseline, seen, flags, { patch: () => look(patch), base: () => look(undefined) })
      : stopped(seen, baseline);
  if (verdict.blame === "environment") await task.forget();
  // Adding a test is good practice, and worth a remark only where its absence may be the cause.
  if (!verdict.passed && seen.leftOut.length > 0) {
    flags.push({
      kind: "tests_left_out",
      detail: `was graded without its new files in test paths: ${firstFew(seen.leftOut)}`,
    });
  }
  return { ...verdict, flags };
}

function stopped(
  { stoppedAt, problem }: Extract<Observation, { problem: string }>,
  baseline: Baseline,
): Failure {
  if (stoppedAt === "install")
    return fail("install_failed", "agent", `Its dependencies do not install: ${problem}`);
  if (baseline.build === "required")
    return fail("build_failed", "agent", `The patch does not build: ${problem}`);
  const hint = 'Give the task a build command that works here, or `build: ""` for none.';
  return fail(
    "build_failed",
    "environment",
    `The build fails, as it does without the patch: ${problem}`,
    hint,
  );
}

async function judge(
  baseline: Baseline,
  first: Extract<Observation, { run: TestRun }>,
  flags: Result["flags"],
  look: Record<"patch" | "base", () => Promise<Observation>>,
): Promise<Verdict & Pick<Result, "tests" | "evidence">> {
  const runOf = (seen: Observation): TestRun | undefined =>
    seen.stoppedAt === undefined ? seen.run : undefined;
  const { run, flaky, drifted } = await recheck(baseline, first.run, {
    patch: () => look.patch().then(runOf),
    base: () => look.base().then(runOf),
  });
  if (flaky.length > 0)
    flags.push({ kind: "flaky", detail: `failed once, and passed when run again: ${firstFew(flaky)}` });
  const verdict = { ...judgeTests(baseline, run), evidence: baseline.evidence };
  const lack = verdict.passed && unproven(baseline, run, first.buildProblem);
  if (lack) return { ...verdict, ...lack };
  if (verdict.passed || drifted.length === 0) return verdict;
  // They were not seen to pass, so it is no pass. But if they are all that failed, the machine is at fault.
  const rest = judgeTests(
    { ...baseline, passToPass: baseline.passToPass.filter((id) => !drifted.includes(id)) },
    run,
  );
  return rest.passed
    ? { ...verdict, blame: "environment", reason: `${verdict.reason}\nThey now fail without the patch too.` }
    : verdict;
}

/** Where a patch is graded as written, breaking nothing may not be enough. */
function unproven(
  { asWritten, knownErrors, setAside, failToPass }: Baseline,
  run: TestRun,
  buildProblem: string | undefined,
): Failure | undefined {
  const passed = new Set(run.tests.filter(({ status }) => status === "passed").map(({ id }) => id));
  if (!asWritten) return undefined;
  if (passed.size === 0)
    return fail("test_failed", "agent", "No test was seen to pass, so nothing proves the patch.");
  const tests = new Set([...failToPass, ...setAside]);
  // An error that is gone proves nothing unless the tests that it hid now run.
  const known = new Set(asWritten.known);
  const revealed = run.tests.filter(({ id }) => passed.has(id) && !known.has(id));
  const silenced = asWritten.mendOneOf.find(
    (id) =>
      /^\S*\/\S+\.\w+$|\.(py|[cm]?[jt]sx?)$/.test(id) &&
      !tests.has(id) &&
      !knownErrors.includes(id) &&
      !run.tests.some((test) => passed.has(test.id) && isWithin(test, id)),
  );
  if (silenced !== undefined) return fail("test_failed", "agent", `No test of ${silenced} was seen to pass.`);
  const mended = (id: string): boolean =>
    tests.has(id)
      ? passed.has(id)
      : id === THE_BUILD
        ? buildProblem === undefined
        : !run.errors.some((error) => error.id === id) &&
          (revealed.length > 0 || run.tests.some((test) => isWithin(test, id)));
  if (asWritten.mendOneOf.length === 0 || asWritten.mendOneOf.some(mended)) return undefined;
  return fail(
    "test_failed",
    "agent",
    `Nothing that was red turned green: ${firstFew([...knownErrors, ...setAside])}`,
  );
}

function judgeTests(baseline: Baseline, run: TestRun): Verdict & Pick<Result, "tests"> {
  const results = new Map(run.tests.map((test) => [test.id, test]));
  const passes = (id: string): boolean => results.get(id)?.status === "passed";
  const tally = (ids: readonly string[]): { passed: number; total: number } => ({
    passed: ids.filter(passes).length,
    total: ids.length,
  });
  const { failToPass, passToPass, asWritten } = baseline;
  const known = asWritten && new Set(asWritten.known);
  const notRunToPass = known
    ? [
        ...new Set([
          ...baseline.notRunToPass,
          ...run.tests.map(({ id }) => id).filter((id) => !known.has(id)),
        ]),
      ]
    : baseline.notRunToPass;
  const required = [...failToPass, ...notRunToPass, ...passToPass];

  const missed = required
    .filter((id) => !passes(id))
    .map((id) => ({ id, status: results.get(id)?.status ?? "not_run", message: results.get(id)?.message }));
  const errors = run.errors
    .filter(({ id }) => !baseline.knownErrors.includes(id))
    .map((error) => ({ ...error, status: "error" }));
  // An error usually explains why the tests after it did not run.
  const failures = [...errors, ...missed].slice(0, MOST_FAILURES);
  const tests = {
    failToPass: tally(failToPass),
    notRunToPass: tally(notRunToPass),
    passToPass: tally(passToPass),
    failures,
  };

  if (failures.length === 0)
    return {
      passed: true,
      category: null,
      blame: null,
      reason: describePass({ ...baseline, notRunToPass }, passes),
      tests,
    };
  const headline =
    missed.length > 0
      ? `${missed.length} of ${plural(required.length, "required test")} did not pass.`
      : "The required tests passed, but the test run failed outside them.";
  const lines = failures.slice(0, 3).map(({ id, status, message = "" }) => {
    const gist = message
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line && !line.startsWith("at "))
      .slice(0, 4)
      .join(" ");
    return `${status.replace("_", " ")}: ${id}${gist && ` (${gist.slice(0, 160)})`}`;
  });
  return { ...fail("test_failed", "agent", [headline, ...lines].join("\n")), tests };
}

function describePass(baseline: Baseline, passes: (id: string) => boolean): string {
  const { failToPass, notRunToPass, passToPass, setAside, evidence } = baseline;
  const stillRed = setAside.filter((id) => !passes(id)).length;
  const parts = [
    ...(failToPass.length > 0 ? [`${failToPass.length} fail-to-pass`] : []),
    ...(notRunToPass.length > 0 ? [`${notRunToPass.length} not-run-to-pass`] : []),
    `${passToPass.length} pass-to-pass`,
  ];
  return `Every required test passed: ${parts.join(", ")}.${stillRed > 0 ? ` Still red, and set aside: ${stillRed}.` : ""}${WEAKER[evidence]}`;
}
