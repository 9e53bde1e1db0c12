import type { GradingTask } from "@patchproof/task";
import type { TestResult } from "@patchproof/test-results";
import { firstFew } from "@patchproof/text";
import { fail, type Failure } from "@patchproof/verdict";
import type { Baseline } from "./types.js";

/** How the id of a Python test ends when some of its subtests were skipped. Other harnesses leave that out. */
const SKIPS = / \(subtests skipped: \d+\)$/;

/**
 * Finds our ids for another harness's: pytest's node ids, Django's `test (module.Class)` or the first line of a
 * docstring, or the end of a name.
 */
function matcher(tests: readonly TestResult[]): (theirs: string) => string[] {
  const ours = tests.map(({ id }) => id);
  const exact = new Map(
    ours.flatMap((id) => [
      [id.replace(SKIPS, ""), id],
      [id, id],
    ]),
  );
  const aliases = new Map<string, string[]>();
  for (const { id, alias, status } of tests)
    if (alias !== undefined && status !== "skipped") aliases.set(alias, [...(aliases.get(alias) ?? []), id]);
  return (theirs) => {
    const [, method = "", place] = /^(\w+) \(([\w.]+)\)$/.exec(theirs) ?? [];
    const forms =
      place === undefined
        ? [theirs, theirs.replace("::", " > ")]
        : [place.endsWith(`.${method}`) ? place : `${place}.${method}`];
    const same = forms.map((form) => exact.get(form)).find(Boolean);
    if (same !== undefined) return [same];
    // Tests can share a docstring, as those that are inherited do. All that ran then have to pass.
    const described = aliases.get(theirs.trim());
    if (described) return described;
    // SWE-bench cuts an id at the first space in its parameters. All that it could mean then have to pass.
    const isCut = theirs.split("[").length > theirs.split("]").length;
    const fits = (id: string, form: string): boolean =>
      isCut
        ? id.startsWith(form)
        : [" > ", "."].some((mark) => id.endsWith(mark + form)) ||
          id.replaceAll(" > ", " ").endsWith(` ${form}`);
    return ours.filter((id) => forms.some((form) => fits(id.replace(SKIPS, ""), form)));
  };
}

/** Holds a patch to the listed tests only. `warn` is told of pass-to-pass tests that do not pass here. */
export function narrowTo(
  listed: NonNullable<GradingTask["listed"]>,
  baseline: Baseline,
  reference: readonly TestResult[],
  warn?: (text: string) => void,
): Baseline | Failure {
  const find = matcher(reference);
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
