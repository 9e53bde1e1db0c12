import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap } from "yaml";
import { MOST_EXPANDED_CHARACTERS, MOST_LEVELS, MOST_REPEATED_VALUES } from "./limits.js";
import { type Locate, syntaxError } from "./syntax.js";
import { tooLarge } from "./text-file.js";

const PLAIN_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|merge)$/;

/** Of a value with its aliases written out. */
interface Size {
  characters: number;
  values: number;
  levels: number;
}

/**
 * Puts each alias's value in its place, and refuses what would be lost or too large. Each node is visited once,
 * while the library searches the document for every alias, and counts their uses but not their size.
 */
export function expandAliases(document: Document, at: Locate): void {
  const anchors = new Map<string, { node: Node; size?: Size }>();
  let repeated = 0;
  const refuse = (node: Node, message: string, hint: string): Error =>
    syntaxError(message, hint, at(node.range?.[0] ?? 0));

  /** Returns what stands in the node's place, and adds its size to that of its parent. */
  function expand(node: unknown, parent: Size): unknown {
    if (!isNode(node)) return node;
    const found = isAlias(node) ? anchors.get(node.source) : { node, size: measure(node) };
    if (!found?.size)
      throw refuse(
        node,
        found ? "This alias stands inside its own anchor." : "This alias has no anchor before it.",
        "Define each anchor before its aliases, and put text that starts with * in quotes.",
      );
    parent.characters += found.size.characters;
    parent.values += found.size.values;
    parent.levels = Math.max(parent.levels, found.size.levels + 1);
    if (isAlias(node)) repeated += found.size.values;
    checkSize(parent, repeated, at);
    return found.node;
  }

  function measure(node: Node): Size {
    // In `test: ! grep x`, YAML would drop the `!`.
    if (node.tag !== undefined && !PLAIN_TAG.test(node.tag))
      throw refuse(
        node,
        "This value has a YAML tag, which would be dropped.",
        "Put text that starts with ! in quotes.",
      );
    const anchored: { node: Node; size?: Size } = { node };
    if (node.anchor !== undefined) anchors.set(node.anchor, anchored);
    const size = { characters: isScalar(node) ? (node.source?.length ?? 0) : 0, values: 1, levels: 0 };
    if (isSeq(node)) node.items = node.items.map((item) => expand(item, size));
    if (isMap(node)) {
      checkKeys(node);
      for (const pair of node.items) {
        expand(pair.key, size);
        pair.value = expand(pair.value, size);
      }
    }
    return (anchored.size = size);
  }

  function checkKeys({ items }: YAMLMap): void {
    const seen = new Set<unknown>();
    for (const { key } of items) {
      if (!isScalar(key)) continue;
      if (seen.size === seen.add(key.value).size)
        throw refuse(key, "Map keys must be unique.", "Remove or rename one of the two.");
      // Schemas drop it, since it would set an object's prototype.
      if (key.value === "__proto__") throw refuse(key, "__proto__ cannot be a key.", "Choose another name.");
    }
  }

  if (isNode(document.contents)) expand(document.contents, { characters: 0, values: 0, levels: 0 });
}

function checkSize({ characters, levels }: Size, repeated: number, at: Locate): void {
  const problem =
    characters > MOST_EXPANDED_CHARACTERS
      ? `Aliases repeat so much that the file stands for more than ${MOST_EXPANDED_CHARACTERS / 2 ** 20} MiB.`
      : repeated > MOST_REPEATED_VALUES
        ? `Aliases repeat more than ${MOST_REPEATED_VALUES.toLocaleString("en")} keys and values.`
        : levels > MOST_LEVELS + 2
          ? `Aliases nest values more than ${MOST_LEVELS} deep.`
          : undefined;
  if (problem !== undefined)
    throw tooLarge(at(0).file, problem, "Repeat less through aliases, or split the file.");
}
