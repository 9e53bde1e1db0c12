import type { ProbePlan } from "../plan/types.js";
import { type Records, withoutAccidents } from "../records.js";
import type { ProbeRun } from "../twins.js";
import { agree, threw } from "./alike.js";
import { type Comparison, NOT_REACHED, type Runs, type Seen } from "./comparisons.js";

const PASSES = "=a pass";
/** The failure of a comparison, whose message shows what was compared. Jest's begins as any error does. */
const COMPARES = /^\W*(AssertionError|Error: expect\(|assert\b|Expected values)|Error Trace:/;
const RAISES = /\w(Error|Exception)\b|\b(panic\w*|error)\b/i;

const endingKey = (copy: string): string => `${copy}.end`;

/**
 * Records how each copy of a test ended. The assertions that a copy records no longer assert, so its ending shows what
 * the others saw, whichever library or helper they belong to.
 */
export function withEndings({ subjects }: ProbePlan, { tests, records }: ProbeRun): Records {
  const endings = subjects.flatMap(({ file, labels = {} }) =>
    Object.entries(labels).flatMap(([key, label]): [string, string][] => {
      const own = tests.filter(({ id, status }) => status !== "skipped" && id.includes(label));
      if (own.length === 0 || !(key in records)) return [];
      const messages = own.flatMap(({ status, message = "" }) => (status === "failed" ? message : []));
      return [[endingKey(key), messages.length === 0 ? PASSES : failureOf(messages, file)]];
    }),
  );
  return { ...records, ...Object.fromEntries(endings) };
}

/** Lines are counted otherwise where copies were left out, and Go ranges over a map in any order. */
function failureOf(messages: readonly string[], file: string): string {
  const [first = ""] = messages;
  const lines = withoutAccidents(messages.join("\n"))
    .replace(/\S*\.\w+:\d+(:\d+)?:?|\bline \d+|\(\d[\d.]* ?m?s\)|\$TMPDIR\S*/g, "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  // Go words its comparisons freely. Elsewhere, a runner may give an error's message without its class.
  const mayCompare = COMPARES.test(first) || (file.endsWith(".go") && !RAISES.test(lines.join("\n")));
  const hasRaised = lines.length === 0 || !mayCompare;
  return hasRaised ? `!${lines.join(" ")}` : `=a failure (${lines.sort().join(" ")})`;
}

/** Leaves out the endings on which two runs of one patch disagree. */
export function withSteadyEndings(records: Records, earlier: Records): Records {
  return Object.fromEntries(
    Object.entries(records).filter(([key, value]) => !key.endsWith(endingKey("")) || earlier[key] === value),
  );
}

/** A copy may pass on both sides because nothing is left in it that asserts, or raise before it comes to that. */
function showsSomething({ reference, patch }: Required<Seen>): boolean {
  return !agree(patch, reference) || (patch !== PASSES && !threw(patch));
}

/** Each test as one assertion, where its unchanged copies pass on both sides. Only the reference can judge its neighbours. */
export function comparisonsOfEndings({ subjects }: ProbePlan, runs: Runs): Comparison[] {
  return subjects.flatMap(({ file, name = "the test", controls, neighbours }): Comparison | [] => {
    const seenIn = (copy: string): Required<Seen> | undefined => {
      const key = endingKey(copy);
      const [reference, patch] = [runs.reference?.[key], runs.patch[key]];
      return reference && patch ? { base: runs.base[key] ?? NOT_REACHED, reference, patch } : undefined;
    };
    const [tested, second] = controls.map(seenIn);
    if (!tested || ![tested, second].every((each) => each?.reference === PASSES && each.patch === PASSES))
      return [];
    const farNeighbours = neighbours.flatMap(({ key, changes: [change] }) => {
      const seen = seenIn(key);
      return seen && change && showsSomething(seen) ? { key, ...change, ...seen } : [];
    });
    return {
      file,
      text: name,
      hasEdge: false,
      tested,
      neighbours: [],
      farNeighbours,
    };
  });
}
