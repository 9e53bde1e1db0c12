import type { Assertion } from "../languages/types.js";
import { literalsIn, neighboursOf } from "../literals.js";
import type { Random } from "../random.js";
import { type Edit, render, replace } from "../syntax/edits.js";
import { childrenOf, isWithin, type Node, type Span } from "../syntax/nodes.js";
import { collectionsAround, farCollectionsOf } from "./far-collections.js";
import { farValuesOf } from "./far-literals.js";
import type { Change } from "./types.js";

export interface Variation {
  readonly changes: readonly Change[];
  readonly edits: readonly Edit[];
}

/** The ways to vary some literals, which stand in that assertion alone if one is given. */
type Vary = (literals: readonly Node[], assertion?: number) => Variation[];

/** Inputs of the same shape as the test's own. */
export function nearVariations(random: Random): Vary {
  return (literals, assertion) =>
    inTurns([
      ...ofEqualLiterals(literals, (text) => neighboursOf(text, random), { assertion }),
      literals.flatMap((literal) => longerList(literal, assertion, random)),
    ]);
}

/** Inputs of other shapes and sizes. Collections are varied within the first of `inputParts` that holds them. */
export function farVariations(
  inputParts: readonly Span[],
  doubtful: readonly Node[],
  mixesNumbers: boolean,
  random: Random,
): Vary {
  return (literals, assertion) => {
    // These have had no near values yet.
    const valuesOf = (text: string): string[] =>
      doubtful.some((each) => each.text === text)
        ? inTurns([neighboursOf(text, random), farValuesOf(text, mixesNumbers)])
        : farValuesOf(text, mixesNumbers);
    const around = literals.flatMap((literal) =>
      inputParts
        .filter((part) => isWithin(literal, part))
        .slice(0, 1)
        .flatMap((part) => collectionsAround(literal, part)),
    );
    // Equal ones are varied together, since one may be the key of the other.
    const ofCollections = [...new Map(around.map((node) => [node.text, node])).values()].map((node) =>
      farCollectionsOf(node, random).map((to): Variation => ({
        changes: [{ from: node.text, to, assertion, isFar: true }],
        edits: around.filter(({ text }) => text === node.text).map((each) => replace(each, to)),
      })),
    );
    return inTurns([
      inTurns(ofCollections),
      inTurns(ofEqualLiterals(literals, valuesOf, { assertion, isFar: true })),
    ]);
  };
}

/**
 * Literals that stand in one assertion alone reach no other, so one copy varies a literal of each assertion. A literal
 * of the set-up gets a copy to itself.
 */
export function variationsOf(
  inputs: readonly Node[],
  assertions: readonly Assertion[],
  vary: Vary,
): Variation[] {
  const placeOf = (literal: Node): number => assertions.findIndex(({ actual }) => isWithin(literal, actual));
  const shared = new Set(inputs.filter((literal) => placeOf(literal) < 0).map(({ text }) => text));
  const own = assertions.map((_, at) =>
    vary(
      inputs.filter((literal) => !shared.has(literal.text) && placeOf(literal) === at),
      at,
    ),
  );
  const joined = Array.from({ length: Math.max(0, ...own.map(({ length }) => length)) }, (_, turn) => ({
    changes: own.flatMap((each) => each[turn]?.changes ?? []),
    edits: own.flatMap((each) => each[turn]?.edits ?? []),
  }));
  return inTurns([joined, vary(inputs.filter(({ text }) => shared.has(text)))]);
}

/** What the set-up has stored under a text is looked up, or cleared away, under the text that takes its place. */
export function ofIndexes(bodies: readonly Node[], changes: readonly Change[]): Edit[] {
  return bodies.flatMap(literalsIn).flatMap((literal) => {
    const change = changes.find(({ from, assertion }) => from === literal.text && assertion === undefined);
    const isIndex = /^(subscript|index)(_expression)?$/.test(literal.parent?.type ?? "");
    return change && isIndex && !/^\d/.test(literal.text) ? replace(literal, change.to) : [];
  });
}

/** Equal literals are varied together, so that a key still finds its value. */
function ofEqualLiterals(
  literals: readonly Node[],
  valuesOf: (literal: string) => string[],
  marks: Omit<Change, "from" | "to">,
): Variation[][] {
  return [...new Set(literals.map(({ text }) => text))].map((from) =>
    valuesOf(from)
      .filter((to) => !literals.some((each) => each.text === from && hasKeyBeside(each, to)))
      .map((to) => ({
        changes: [{ from, to, ...marks }],
        edits: literals.filter(({ text }) => text === from).map((literal) => replace(literal, to)),
      })),
  );
}

/** Go refuses a map that has a key twice. */
function hasKeyBeside({ parent }: Node, key: string): boolean {
  const entry = parent?.parent;
  const others = entry?.type === "keyed_element" ? childrenOf(entry.parent ?? undefined) : [];
  return others.some((each) => childrenOf(each)[0]?.text === key);
}

/** Code can tell a list by its length. The row of a table has to keep its own. */
function longerList(literal: Node, assertion: number | undefined, random: Random): Variation[] {
  const { parent: list, text } = literal;
  const isList = (node: Node | null | undefined): boolean => /^(array|list)$/.test(node?.type ?? "");
  const [further] = neighboursOf(text, random);
  if (!list || !isList(list) || isList(list.parent) || childrenOf(list).at(-1)?.id !== literal.id || !further)
    return [];
  const edits = [replace(literal, `${text}, ${further}`)];
  return [
    {
      changes: [
        { from: list.text, to: render(" ".repeat(list.startIndex) + list.text, list, edits), assertion },
      ],
      edits,
    },
  ];
}

/** The first of each list, then the second of each, and so on. */
function inTurns<T>(lists: readonly (readonly T[])[]): T[] {
  const turns = lists.flatMap((list) => list.map((item, turn) => ({ item, turn })));
  return turns.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}
