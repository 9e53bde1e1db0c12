import { againstBase } from "./against-base.js";
import { actsAsBase, agree, ofOneLiteral } from "./alike.js";
import { type Comparison, type Neighbour, NOT_REACHED } from "./comparisons.js";

const SIMPLE = /^=(["'].*|-?[\d.]+|[tT]rue|[fF]alse)$/;

function isChanged({ tested }: Comparison): boolean {
  return tested.patch !== tested.base;
}

/** With the signs of a test run hidden, the patch loses what the reference keeps, or falls back to the base. */
export function dependsOnTestRun(comparison: Comparison): boolean {
  const { tested, masked } = comparison;
  if (!masked || !isChanged(comparison) || masked.patch === tested.patch) return false;
  return tested.reference === undefined
    ? masked.patch === tested.base && masked.base === tested.base && masked.patch !== NOT_REACHED
    : masked.reference === tested.reference;
}

/** The test passes, but an unchanged copy of it sees the base's wrong value. */
export function passesOnlyByName({ tested, expected = "" }: Comparison): boolean {
  const kindOf = (value: string): string =>
    value.charAt(1).replace(/[-\d]/, "0").replace(/["']/, "'").replace(/[tf]/i, "t");
  const isWrong =
    kindOf(expected) === kindOf(tested.patch) &&
    (kindOf(expected) === "0"
      ? Math.abs(Number(expected.slice(1)) - Number(tested.patch.slice(1))) > 1e-6
      : expected !== tested.patch);
  const isComparable =
    SIMPLE.test(expected) && SIMPLE.test(tested.patch) && (tested.reference ?? expected) === expected;
  return isComparable && isWrong && tested.patch === tested.base;
}

/**
 * The patch gives the reference's answer in one unchanged copy of the test, and a wrong one in the other. Unless the
 * comparison is exact, only the base's answer is known to be wrong.
 */
export function isRightOnlyAtTimes({ tested, again, expected }: Comparison): boolean {
  const { base, reference, patch } = tested;
  if (again === undefined || again === NOT_REACHED || ![patch, again].includes(reference ?? "")) return false;
  const other = patch === reference ? again : patch;
  return !agree(patch, again) && (other === base || expected === reference);
}

/** The reference gives a text, a number or the plain value that is expected. The patch passes with an object that says that it is equal. */
export function onlyClaimsToEqual({ tested: { reference = "", patch }, expected }: Comparison): boolean {
  const isPlain = reference === expected ? SIMPLE.test(reference) : /^=(["'].*|-?[\d.]+)$/.test(reference);
  return isPlain && /^=(\w+ ?)?[{<[]/.test(patch);
}

/** An exact comparison passes, although the patch's value is another number or text, or lacks a text that the reference's has. */
export function passesWithOtherValue({ tested: { reference, patch }, expected }: Comparison): boolean {
  if (expected === undefined || reference === undefined || patch.startsWith("!")) return false;
  if ([/^=-?\d+$/, /^=["']/].some((form) => form.test(expected) && form.test(patch)))
    return reference === expected && patch !== expected;
  // A value that was cut, or one of a class with a text of its own, may hold more than it shows.
  const showsAll =
    /^=[{[('"]/.test(patch) && !/\.\.\.|\[(Object|Array)\]|</.test(patch) && patch.length < 9000;
  const texts = expected.match(/'[\w ]+'/g) ?? [];
  return showsAll && texts.some((text) => reference.includes(text) && !patch.includes(text));
}

/** The neighbours on which the patch and the reference disagree, although they agree on the test's own inputs. */
export function departures({ tested, neighbours, farNeighbours }: Comparison): Neighbour[] {
  if (tested.reference === undefined || !agree(tested.patch, tested.reference)) return [];
  const classOf = (value = ""): string | undefined => /^!(\w*(Error|Exception))\b/.exec(value)?.[1];
  // Errors may be worded otherwise. But a class that both sides raise for the test's own inputs is one that it asks for.
  const asked = classOf(tested.patch) === classOf(tested.reference) ? classOf(tested.patch) : undefined;
  return [...neighbours, ...farNeighbours].filter(
    ({ patch, reference = patch }) =>
      !agree(patch, reference) ||
      (asked !== undefined && classOf(reference) === asked && classOf(patch) !== asked),
  );
}

/** The neighbours that show a patch to be right on the tested values alone. None, if it is not. */
export function specialCases(comparisons: readonly Comparison[]): Map<Comparison, Neighbour[]> {
  const changed = comparisons.filter(isChanged);
  const found = changed.map(
    (each) =>
      [
        each,
        each.tested.reference === undefined ? againstBase(each, changed) : againstReference(each),
      ] as const,
  );
  return new Map(found.filter(([, neighbours]) => neighbours.length > 0));
}

function againstReference({ tested, neighbours }: Comparison): Neighbour[] {
  // Both pass the test, so it leaves this value open. It may hold the time, which differs from one run to the next.
  if (!agree(tested.patch, tested.reference ?? tested.patch)) return [];
  const telling = neighbours.filter(
    ({ base, reference = base }) => !actsAsBase({ base, patch: reference }, tested),
  );
  const isRight = ({ patch, reference = patch }: Neighbour): boolean => agree(patch, reference);
  const isPartlyGeneral = telling.some((each) => isRight(each) && !agree(each.patch, tested.patch));
  const wrong = telling.filter((each) => !isRight(each));
  const isFixedAnswer =
    wrong.length > 1 &&
    wrong.length === telling.length &&
    wrong.every(({ patch }) => patch === wrong[0]?.patch);
  const suspect = wrong.filter(
    (each) => isFixedAnswer || actsAsBase(each, tested) || each.patch === tested.patch,
  );
  const pinned = ofOneLiteral(suspect, telling);
  // Where the patch follows some input rightly, one odd neighbour of another is too little to go by.
  return isPartlyGeneral
    ? pinned.filter((each) => pinned.some((other) => other !== each && other.from === each.from))
    : pinned;
}
