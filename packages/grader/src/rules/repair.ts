import type { TestRun } from "@patchproof/test-results";
import { firstFew } from "@patchproof/text";
import { fail, type Failure } from "@patchproof/verdict";
import { isWithin } from "../baseline/repair.js";
import { type Baseline, THE_BUILD } from "../baseline/types.js";
import type { RuleSet } from "./types.js";

const NOTHING_KNOWN: NonNullable<Baseline["asWritten"]> = { known: [], mendOneOf: [] };

/** The patch is graded as it would be pushed, its changes to tests included. */
export const repairRules: RuleSet = { testChanges: () => "keep_all", required, lackOfProof };

/** A test that the baseline does not know comes with the patch, and has to pass. */
function required(baseline: Baseline, run: TestRun): Baseline {
  const known = new Set(baseline.asWritten?.known);
  const added = run.tests.map(({ id }) => id).filter((id) => !known.has(id));
  return { ...baseline, notRunToPass: [...new Set([...baseline.notRunToPass, ...added])] };
}

/** Breaking nothing may not be enough. */
function lackOfProof(
  { asWritten = NOTHING_KNOWN, knownErrors, setAside, failToPass }: Baseline,
  run: TestRun,
  builds: boolean,
): Failure | undefined {
  const passed = new Set(run.tests.filter(({ status }) => status === "passed").map(({ id }) => id));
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
        ? builds
        : !run.errors.some((error) => error.id === id) &&
          (revealed.length > 0 || run.tests.some((test) => isWithin(test, id)));
  if (asWritten.mendOneOf.length === 0 || asWritten.mendOneOf.some(mended)) return undefined;
  return fail(
    "test_failed",
    "agent",
    `Nothing that was red turned green: ${firstFew([...knownErrors, ...setAside])}`,
  );
}
