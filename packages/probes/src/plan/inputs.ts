import { NAMES_EXPECTATION } from "../languages/shared.js";
import type { Assertion, Language } from "../languages/types.js";
import { isEdge, literalsIn } from "../literals.js";
import { ancestors, childrenOf, descendants, isWithin, type Node } from "../syntax/nodes.js";
import type { Candidate, ReadFile } from "./choose.js";

const NAMING =
  /^(pair|keyed_element|variable_declarator|assignment|short_var_declaration|var_spec|let_declaration)$/;
const NOTHING = ["null", "undefined", "none", "nil", "null_literal"];

/** The literals that a test feeds to the code, which leaves out what it expects back. */
export function inputsOf(
  { test, row }: Candidate,
  assertions: readonly Assertion[],
  language: Language,
): Node[] {
  const inBodies = test.bodies.flatMap(literalsIn).filter((literal) => !row || !isWithin(literal, row.table));
  return [
    ...(row ? inputsOfRow(row.node, language) : (test.given ?? []).flatMap(literalsIn)),
    ...inBodies.filter((each) => language.isInput(each)),
  ].filter(
    (literal) =>
      assertions.every(
        ({ node, actual }) => !isWithin(literal, node) || (isWithin(literal, actual) && !isCompared(literal)),
      ) && !isNamedAsExpected(literal),
  );
}

/** Literals that may or may not be inputs. Beside a reference, it does no harm to vary one that is not. */
export function doubtfulInputsOf(
  { test, row }: Candidate,
  assertions: readonly Assertion[],
  language: Language,
): Node[] {
  const isKey = ({ parent, id }: Node): boolean => parent?.type === "pair" && parent.firstChild?.id === id;
  const inBodies = test.bodies
    .flatMap(literalsIn)
    .filter((each) => (!row || !isWithin(each, row.table)) && (isKey(each) || language.isAnnotation?.(each)));
  return [
    ...(row ? literalsIn(row.node).filter((each) => !isNamedAsExpected(each)) : []),
    ...inBodies,
  ].filter((literal) =>
    assertions.every(({ node, actual }) => !isWithin(literal, node) || isWithin(literal, actual)),
  );
}

/** Where an old test got further cases, those are the ones that are about the work. */
export function newFirst(literals: readonly Node[], file: ReadFile): Node[] {
  return [true, false].flatMap((isNew) => literals.filter((each) => isOnNewLine(each, file) === isNew));
}

export function isOnNewLine({ startIndex, endIndex }: Node, { source, isNew }: ReadFile): boolean {
  const end = source.indexOf("\n", endIndex);
  return isNew(source.slice(source.lastIndexOf("\n", startIndex) + 1, end < 0 ? undefined : end).trim());
}

function isNamedAsExpected(literal: Node): boolean {
  return ancestors(literal).some(
    (node) => NAMING.test(node.type) && NAMES_EXPECTATION.test(childrenOf(node)[0]?.text ?? ""),
  );
}

/** A test that fails to enter its folder still leaves it afterwards, and so would climb out of the workspace. */
export function leavesFolder({ test }: Candidate): boolean {
  return /(chdir|set_current_dir)\([^\n]*\.\.["'`/]/i.test(test.node.text);
}

function isCompared({ parent }: Node): boolean {
  return parent?.children.some((child) => /^([=!]==?|[<>]=?)$/.test(child?.type ?? "")) ?? false;
}

/** A row without names ends with what is expected. In a map, the key is the input. */
function inputsOfRow(row: Node, language: Language): Node[] {
  const parts = childrenOf(
    childrenOf(row).length === 1 && row.type === "literal_element" ? childrenOf(row)[0] : row,
  );
  const last = parts.at(-1);
  const isExpected = (literal: Node): boolean =>
    last !== undefined &&
    parts.length > 1 &&
    isWithin(literal, last) &&
    descendants(last, "pair", "keyed_element").length === 0;
  return literalsIn(row).filter(
    (literal) => !isExpected(literal) && (language.isInput(literal) || literal.parent?.id === row.id),
  );
}

/** Whether zero, nothing or something empty goes into an assertion. */
export function hasEdge(
  { test, row }: Candidate,
  inputs: readonly Node[],
  assertions: readonly Assertion[],
  at: number,
): boolean {
  const empty = [...test.bodies, ...(row ? [row.node] : [])].flatMap((node) => [
    ...descendants(node, ...NOTHING),
    ...descendants(node, "array", "list", "object", "dictionary").filter(
      (each) => childrenOf(each).length === 0,
    ),
  ]);
  return [...inputs.filter(({ text }) => isEdge(text)), ...empty].some((node) =>
    assertions.every((each, i) => !isWithin(node, each.node) || (i === at && isWithin(node, each.actual))),
  );
}
