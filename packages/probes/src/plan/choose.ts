import type { Language, TestCase } from "../languages/types.js";
import { contentOf, isEdge, literalsIn } from "../literals.js";
import { ancestors, descendants, isWithin, type Node } from "../syntax/nodes.js";
import { type Row, rowsOf } from "./tables.js";
import type { WantedTest } from "./types.js";

/** A test, or one row of its table, that seems to be among the wanted ones. */
export interface Candidate {
  readonly test: TestCase;
  readonly row?: Row;
  readonly wanted: readonly WantedTest[];
  /** The higher, the likelier. */
  readonly score: number;
}

export interface ReadFile {
  readonly path: string;
  readonly source: string;
  readonly language: Language;
  /** Whether this text came with the work. */
  readonly isNew: (text: string) => boolean;
  /** A statement as it stands in the real file, which `source` may have spelt out. */
  readonly asWritten: (statement: string) => string;
}

const NEW = 4;
/** A lower score only breaks ties. */
const SLIGHT = 0.01;
const NAMES = ["identifier", "field_identifier", "property_identifier"];

/** A subtest is left out where the test around it is a candidate, since a copy of that holds it. */
export function candidatesIn(root: Node, file: ReadFile, wanted: readonly WantedTest[]): Candidate[] {
  const all = fittingTests(root, file, wanted);
  const tests = [...new Set(all.map(({ test }) => test))];
  return all.filter(({ test }) => !tests.some((other) => other !== test && isWithin(test.unit, other.unit)));
}

function fittingTests(root: Node, file: ReadFile, allWanted: readonly WantedTest[]): Candidate[] {
  const { language, source, isNew } = file;
  return language.testsIn(root).flatMap((test): Candidate[] => {
    const wanted = allWanted.filter(({ id }) => test.fits(id));
    if (wanted.length === 0) return [];
    const told = wanted.slice(0, 50).map(({ id, message = "" }) => `${id}\n${message}`);
    const rows = language
      .iterated(test.node)
      .filter((iterated) => !onlySetsUp(iterated, test, language))
      .flatMap((iterated) => rowsOf(iterated, test.node, source))
      .map((row) => ({
        test,
        row,
        wanted,
        score: (isNew(row.node.text) ? NEW : 0) + shareTold(row.node, told) + richness(row.node),
      }));
    const own = isNew(file.asWritten(source.slice(test.unit.startIndex, test.unit.endIndex))) ? NEW : 0;
    // A title that is worked out fits almost any id, so something else has to speak for it.
    if (test.name === undefined) {
      const score = own + Math.max(0, ...(test.given ?? []).map((each) => shareTold(each, told)));
      return (rows.length > 0 ? rows : [{ test, wanted, score }]).filter((each) => each.score >= SLIGHT);
    }
    const best = Math.max(0, ...rows.map(({ score }) => score));
    const likeliest = rows.filter(({ score }) => Math.floor(score) === Math.floor(best));
    // Where nothing compiles at the base, every test turns green, and only its words show which is about the work.
    const usesNewName = test.bodies.some((body) =>
      descendants(body, ...NAMES).some(({ text }) => isNew(text)),
    );
    return (rows.length > 0 ? likeliest : [{ test, wanted, score: own }]).map((each) => ({
      ...each,
      score: each.score + 1 + Number(usesNewName),
    }));
  });
}

/** Whether a loop asserts nothing, while the test goes on to do so. Its list is then one input, and no table of cases. */
function onlySetsUp(iterated: Node, test: TestCase, language: Language): boolean {
  const loop = ancestors(iterated, test.node)
    .slice(0, 2)
    .find(({ type }) => type.startsWith("for_"));
  if (!loop) return false;
  const assertions = descendants(test.node, ...language.assertionTypes).filter(
    (node) => node.endIndex > loop.startIndex && language.assertionAt(node),
  );
  return assertions.length > 0 && assertions.every(({ startIndex }) => startIndex >= loop.endIndex);
}

/** Between rows that are otherwise as likely, the one with more to vary goes first. */
function richness(row: Node): number {
  const { length } = literalsIn(row)
    .filter(({ text }) => !isEdge(text))
    .map(({ text }) => text)
    .join("");
  return (SLIGHT * length) / (length + 20);
}

/** From 0 to 2: how much of a node's literals one test's id and failure hold. */
function shareTold(node: Node, told: readonly string[]): number {
  const values = literalsIn(node).map(({ text }) => contentOf(text));
  const size = (texts: readonly string[]): number => texts.join("").length;
  const most = Math.max(0, ...told.map((text) => size(values.filter((value) => text.includes(value)))));
  return most && (2 * most) / size(values);
}
