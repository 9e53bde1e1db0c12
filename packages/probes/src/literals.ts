import { type Random, shuffled } from "./random.js";
import { type Edit, replace } from "./syntax/edits.js";
import { childrenOf, descendants, type Node } from "./syntax/nodes.js";

const NUMBERS = [
  ...["number", "integer", "float", "int_literal", "float_literal", "integer_literal"],
  ...["decimal_integer_literal", "decimal_floating_point_literal"],
];
const STRINGS = [
  "string",
  "template_string",
  "interpreted_string_literal",
  "raw_string_literal",
  "string_literal",
];
const INTERPOLATION = /^(template_substitution|interpolation)$/;
const PLAIN_COLLECTION = /^(array|list|tuple|object|dictionary|pair)$/;
export const DECIMAL = /^(0|[1-9][\d_]*)(\.\d+)?((?:[eE][+-]?\d+)?(?:[nlLfFdD]|_?[iuf](?:\d+|size))?)$/;
export const QUOTED = /^([a-zA-Z]*#*(?:"""\n?|'''|["'`]))([^]*?)((?:"""|'''|["'`])#*)$/;
/** Escapes and format verbs come first, so that their letters are no words. */
export const WORDS = /\\(?:[uN]\{[^}]*\}|[xuU][\da-fA-F]+|\d+|[^])|%[\d.+#-]*[a-zA-Z]|([a-zA-Z]+|\d+)/g;
/** A neighbour stays on its side of each, or a compiler might refuse it. */
const TYPE_LIMITS = [7, 8, 15, 16, 31, 32, 63, 64].map((bits) => 2n ** BigInt(bits) - 1n);

/** Numbers, and strings with nothing worked into them. */
export function literalsIn(node: Node): Node[] {
  return descendants(node, ...NUMBERS, ...STRINGS).filter(isLiteral);
}

export function isLiteral(node: Node): boolean {
  return (
    node.isNamed &&
    (NUMBERS.includes(node.type) ||
      (STRINGS.includes(node.type) && !childrenOf(node).some(({ type }) => INTERPOLATION.test(type))))
  );
}

/** As it is written, without quotes. */
export function contentOf(literal: string): string {
  return QUOTED.exec(literal)?.[2] ?? literal;
}

/** Zero, and text with no word in it. Honest code treats such values apart, so they are never varied. */
export function isEdge(literal: string): boolean {
  return QUOTED.test(literal) ? wordsOf(contentOf(literal)).length === 0 : /^0(\.0*)?\D*$/.test(literal);
}

/** Values of the same kind and shape, the nearest first. No character is taken away, so a path never becomes its parent. */
export function neighboursOf(literal: string, random: Random): string[] {
  if (isEdge(literal)) return [];
  const found = QUOTED.test(literal) ? nearStrings(literal, random) : nearNumbers(literal);
  return [...new Set(found)].filter((each) => each !== literal);
}

/** Makes an expected value another one: the literal itself, or the last one in a plain collection. */
export function falsify(expected: Node): Edit | undefined {
  if (
    PLAIN_COLLECTION.test(expected.type) ||
    (expected.type.startsWith("unary") && expected.text.startsWith("-"))
  ) {
    const last = childrenOf(expected).at(-1);
    return last && falsify(last);
  }
  if (!isLiteral(expected)) return undefined;
  const [, open, content, close] = QUOTED.exec(expected.text) ?? [];
  if (open) return replace(expected, `${open}no${content}${close}`);
  const [, whole, fraction = "", suffix = ""] = DECIMAL.exec(expected.text) ?? [];
  if (whole === undefined) return undefined;
  // Halving changes even a float that is too large to count in ones, and leaves no type's range.
  const value = BigInt(whole.replaceAll("_", ""));
  return replace(expected, `${value > 3n ? value / 2n : value + 4n}${fraction}${suffix}`);
}

function nearNumbers(literal: string): string[] {
  const [, whole, fraction = "", suffix = ""] = DECIMAL.exec(literal) ?? [];
  if (whole === undefined) return [];
  const value = BigInt(whole.replaceAll("_", ""));
  const wholes = [value + 1n, value - 1n, value + value / 3n + 3n]
    .filter((each) => each > 0n && each <= limitOf(value))
    .map((each) => `${each}${fraction}${suffix}`);
  const digits = (fraction ? [1, 3] : []).map((step) => `${whole}${shiftLast(fraction, step)}${suffix}`);
  return [...digits, ...wholes];
}

export function limitOf(value: bigint): bigint {
  // After a minus sign, one more than a limit is the lowest value of that type.
  const limit = TYPE_LIMITS.find((each) => value <= each + 1n) ?? value * 2n;
  return limit < value ? value : limit;
}

function nearStrings(literal: string, random: Random): string[] {
  const [, open = "", content = "", close = ""] = QUOTED.exec(literal) ?? [];
  const words = wordsOf(content);
  // A long text has its ends varied first, since a comparison of a prefix or a suffix would overlook the rest.
  const chosen = [...new Set([words.at(-1), words[0], ...shuffled(words, random)])].slice(0, 12);
  const varied = (change: (word: string) => string): string[] =>
    chosen.flatMap((word) =>
      word
        ? `${open}${content.slice(0, word.index)}${change(word[0])}${content.slice(word.index + word[0].length)}${close}`
        : [],
    );
  const near = (word: string): string => shiftLast(word, 1 + random(3));
  // Code can tell a text by its start and its length too. Digits first keep their number, as a date needs.
  const far = (word: string): string =>
    near(word.charAt(0)) + near(word.slice(1)) + shiftLast(word, 4).slice(-1);
  const isNumber = (word: string): boolean => /^\d/.test(word);
  const first = varied((word) => (isNumber(word) ? near(word) : far(word)));
  const second = varied((word) => (isNumber(word) ? word + near(word).slice(-1) : near(word)));
  const otherCase = varied((word) => (word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase()));
  const otherEscape = open + content.replace(/%[2-7][\dA-F]/i, near) + close;
  return [first[0], second[0], first[1], otherEscape, otherCase[0], ...first.slice(2), second[1]].filter(
    (each) => each !== undefined,
  );
}

export function wordsOf(content: string): RegExpExecArray[] {
  return [...content.matchAll(WORDS)].filter((match) => match[1] !== undefined);
}

/** A hexadecimal digit stays one. */
function shiftLast(word: string, step: number): string {
  if (word === "") return word;
  const last = word.slice(-1);
  const ring =
    ["0123456789", "abcdef", "ghijklmnopqrstuvwxyz"]
      .flatMap((each) => [each, each.toUpperCase()])
      .find((each) => each.includes(last)) ?? last;
  return word.slice(0, -1) + ring.charAt((ring.indexOf(last) + step) % ring.length);
}
