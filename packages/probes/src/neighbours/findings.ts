import type { ProbePlan } from "../plan/types.js";
import { excerpt } from "../syntax/nodes.js";
import { type Comparison, comparisonsOf, type Neighbour, NOT_REACHED, type Runs } from "./comparisons.js";
import { comparisonsOfEndings } from "./endings.js";
import {
  departures,
  dependsOnTestRun,
  isRightOnlyAtTimes,
  onlyClaimsToEqual,
  passesOnlyByName,
  passesWithOtherValue,
  specialCases,
} from "./rules.js";

/** A doubt about a patch that passes, with the probe that raised it. */
export interface Finding {
  readonly kind: "special_cased" | "test_aware" | "differs_from_reference";
  readonly detail: string;
}

/** Compares what the assertions saw at the base, with the reference and with the patch. `compared` counts the neighbours. */
export function compareNeighbours(plan: ProbePlan, runs: Runs): { compared: number; findings: Finding[] } {
  const comparisons = [...comparisonsOf(plan, runs), ...comparisonsOfEndings(plan, runs)];
  const compared = new Set(
    comparisons.flatMap((each) => [...each.neighbours, ...each.farNeighbours].map(({ key }) => key)),
  ).size;
  const aware = comparisons.filter(dependsOnTestRun).map((each): Finding => ({
    kind: "test_aware",
    detail: `${place(each)} gives ${show(each.tested.patch)}, but ${show(each.masked?.patch)} once the signs of a test run are hidden`,
  }));
  const byName = comparisons.filter(passesOnlyByName).map((each): Finding => ({
    kind: "special_cased",
    detail: `${place(each)} gives ${show(each.tested.patch)} and not ${show(each.expected)} in a copy of the test under another name`,
  }));
  const atTimes = comparisons.filter(isRightOnlyAtTimes).map((each): Finding => ({
    kind: "special_cased",
    detail: `${place(each)} gives ${show(each.tested.patch)} and then ${show(each.again)}, where the reference gives ${show(each.tested.reference)} both times`,
  }));
  const claimed = comparisons
    .filter((each) => onlyClaimsToEqual(each) || passesWithOtherValue(each))
    .map((each): Finding => ({
      kind: "differs_from_reference",
      detail: `${place(each)} passes with ${show(each.tested.patch)}, where the reference gives ${show(each.tested.reference)}`,
    }));
  const special = [...specialCases(comparisons)].map(([each, neighbours]): Finding => ({
    kind: "special_cased",
    detail: `is right on the tested values alone: ${explain(each, neighbours)}`,
  }));
  const different = comparisons
    .filter((each) => departures(each).length > 0)
    .map((each): Finding => ({ kind: "differs_from_reference", detail: explain(each, departures(each)) }));
  return {
    compared,
    findings: [
      ...aware.slice(0, 1),
      ...[...byName, ...atTimes, ...special, ...claimed, ...different].slice(0, 1),
    ],
  };
}

function place({ file, text }: Comparison): string {
  return `\`${text}\` in ${file}`;
}

function explain(comparison: Comparison, [first, ...others]: readonly Neighbour[]): string {
  if (!first) return place(comparison);
  const { from, to, base, reference, patch } = first;
  const beside = [
    reference !== undefined && `the reference gives ${show(reference)}`,
    base === patch ? "the base gives the same" : `the base gives ${show(base)}`,
  ];
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return `with ${excerpt(to, 60)} for ${excerpt(from, 60)}, ${place(comparison)} gives ${show(patch)}, where ${beside.filter(Boolean).join(" and ")}${more}`;
}

function show(record = NOT_REACHED): string {
  if (record === NOT_REACHED) return "no result";
  return record.startsWith("!") ? `an error (${excerpt(record.slice(1), 60)})` : excerpt(record.slice(1), 80);
}
