import { literalsIn, neighboursOf } from "../literals.js";
import type { Random } from "../random.js";
import {
  ancestors,
  childrenOf,
  descendants,
  field,
  isWithin,
  type Node,
  type Span,
} from "../syntax/nodes.js";

/** The lists and maps around a literal that lie within `outer`, the innermost first. */
export function collectionsAround(literal: Node, outer: Span): Node[] {
  return ancestors(literal).filter(
    (node) => isWithin(node, outer) && node.startIndex > outer.startIndex && kindOf(node) !== undefined,
  );
}

/** The text of a list or a map with more entries, with fewer, and with them in another order. */
export function farCollectionsOf(collection: Node, random: Random): string[] {
  const entries = childrenOf(collection);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last || entries.some(({ type }) => /spread|splat/.test(type))) return [];
  const written = (texts: readonly string[]): string =>
    collection.text.slice(0, first.startIndex - collection.startIndex) +
    texts.join(", ") +
    collection.text.slice(last.endIndex - collection.startIndex);
  const texts = entries.map(({ text }) => text);
  const isMap = kindOf(collection) === "map";
  const keys = new Set(texts.map(keyOf));
  const further = (
    isMap
      ? withOtherKeys(last, random).filter((text) => !keys.has(keyOf(text)))
      : withOtherValues(last, random)
  ).slice(0, 3);
  return [
    ...(further.length > 0
      ? [
          [...texts, ...further],
          [...further.slice(0, 1), ...texts],
        ]
      : []),
    ...(isMap ? [] : [[...texts, first.text]]),
    // Go refuses a variable that is no longer used.
    ...(entries.length > 2 && !isMap && descendants(first, "identifier").length === 0
      ? [texts.slice(1)]
      : []),
    ...(entries.length > 1 ? [texts.toReversed()] : []),
  ].map(written);
}

/** In Go, the same braces hold a struct or an array, neither of which can grow. */
function kindOf(node: Node): "list" | "map" | undefined {
  const type = node.type === "literal_value" ? field(node.parent ?? undefined, "type")?.type : node.type;
  if (node.type === "literal_value" && type === "slice_type")
    return childrenOf(node).some((each) => each.type === "keyed_element") ? undefined : "list";
  if (/^(array|list|set|tuple)$/.test(type ?? "")) return "list";
  return /^(object|dictionary|map_type)$/.test(type ?? "") ? "map" : undefined;
}

const keyOf = (entry: string): string | undefined => entry.split(":")[0];

function withOtherKeys(entry: Node, random: Random): string[] {
  const [key] = /^(pair|keyed_element)$/.test(entry.type) ? childrenOf(entry) : [];
  if (key?.type === "property_identifier")
    return ["x", "y", "z"].map((end) => key.text + end + entry.text.slice(key.text.length));
  return key && literalsIn(key).length > 0 ? withOtherValues(entry, random) : [];
}

/** Copies of an entry, each with another value for its first literal. */
function withOtherValues(entry: Node, random: Random): string[] {
  const [literal] = literalsIn(entry);
  if (!literal) return [];
  const { text, startIndex } = entry;
  return neighboursOf(literal.text, random).map(
    (other) =>
      text.slice(0, literal.startIndex - startIndex) + other + text.slice(literal.endIndex - startIndex),
  );
}
