import type { GradingTask } from "@patchproof/task";
import type { TestResult } from "@patchproof/test-results";
import { firstFew } from "@patchproof/text";
import { fail, type Failure } from "@patchproof/verdict";
import type { Baseline } from "./types.js";

/** Finds our ids for another harness's: pytest's node ids, Django's `test (module.Class)`, or the end of a name. */
function matcher(ours: readonly string[]): (theirs: string) => string[] {
  const exact = new Set(ours);
  return (theirs) => {
    const [, method = "", place] = /^(\w+) \(([\w.]+)\)$/.exec(theirs) ?? [];
    const forms =
      place === undefined
        ? [theirs, theirs.replace("::", " > ")]
        : [place.endsWith(`.${method}`) ? place : `${place}.${method}`];
    const same = forms.find((form) => exact.has(form));
    if (same !== undefined) return [same];
    // SWE-bench cuts an id at the first space in its parameters. All that it could mean then have to pass.
    const isCut = theirs.split("[").length > theirs.split("]").length;
    const fits = (id: string, form: string): boolean =>
      isCut
        ? id.startsWith(form)
        : [" > ", "."].some((mark) => id.endsWith(mark + form)) ||
          id.replaceAll(" > ", " ").endsWith(` ${form}`);
    return ours.filter((id) => forms.some((form) => fits(id, form)));
  };
}

/** Holds a patch to the listed tests only. `warn` is told of pass-to-pass tests that do not pass here. */
export function narrowTo(
  listed: NonNullable<GradingTask["listed"]>,
  baseline: Baseline,
  reference: readonly TestResult[],
  warn?: (text: string) => void,
): Baseline | Failure {
  const find = matcher(reference.map(({ id }) => id));
  const required = new Set([...baseline.failToPass, ...baseline.notRunToPass, ...baseline.passToPass]);
  const matches = new Map([...listed.failToPass, ...listed.passToPass].map((id) => [id, find(id)]));
  const lost = (ids: readonly string[]): string[] =>
    ids.filter((id) => !matches.get(id)?.length || matches.get(id)?.some((ours) => !required.has(ours)));
  const hint = "Give the instance `patchproof: { commands }` that run its tests on this machine.";
  if (lost(listed.failToPass).length > 0)
    return fail(
      "invalid_task",
      "task",
      `These listed tests are not seen to pass with the reference patch: ${firstFew(lost(listed.failToPass))}`,
      hint,
    );
  if (lost(listed.passToPass).length > 0)
    warn?.(
      `Listed as pass-to-pass, but not seen to pass here, and set aside: ${firstFew(lost(listed.passToPass))}.`,
    );

  const wanted = new Set([...matches.values()].flat());
  const only = (ids: readonly string[]): string[] => ids.filter((id) => wanted.has(id));
  const narrowed = {
    ...baseline,
    failToPass: only(baseline.failToPass),
    notRunToPass: only(baseline.notRunToPass),
    passToPass: only(baseline.passToPass),
  };
  return narrowed.failToPass.length + narrowed.notRunToPass.length > 0
    ? narrowed
    : fail("invalid_task", "task", "Its listed tests pass with no fix.", hint);
}
