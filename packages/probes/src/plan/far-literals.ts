import { DECIMAL, limitOf, QUOTED, wordsOf } from "../literals.js";

/** These mean little to a shell or in a path, and need no escape in any language. */
const [SIGN, OTHER_SIGN] = ["+", ","];
const [WORD, ACCENT] = ["kv", "é"];
const INNER_SIGNS = [".", "-", "_", " ", "@"];
const OPPOSITES = new Map(Object.entries({ true: "false", false: "true", True: "False", False: "True" }));
const FORMAT = /%[-+#.\d]*[vsdqfxT]\b|\{(:[^}]*)?\}/;

/**
 * Values of the same kind and another shape or size. Only a reference can say what they should give. A path never
 * becomes its parent: nothing but one letter of a longer word is taken away, and dots are not doubled.
 */
export function farValuesOf(literal: string, mixesNumbers = false): string[] {
  const opposite = OPPOSITES.get(literal);
  if (opposite !== undefined) return [opposite];
  const [, open, content = "", close = ""] = QUOTED.exec(literal) ?? [];
  const found =
    open === undefined
      ? [...farNumbers(literal), ...(mixesNumbers ? ofOtherKinds(literal) : [])]
      : farTexts(content, !/b/i.test(open)).map((text) => open + text + close);
  return [...new Set(found)].filter((each) => each !== literal);
}

function farNumbers(literal: string): string[] {
  const [, whole, fraction = "", suffix = ""] = DECIMAL.exec(literal) ?? [];
  if (whole === undefined) return [];
  const value = BigInt(whole.replaceAll("_", ""));
  return (value === 0n ? [1n, 5n] : [value * 3n + 10n, value / 2n])
    .filter((each) => each > 0n && each <= limitOf(value))
    .map((each) => `${each}${fraction}${suffix}`);
}

/** With a fraction, and below zero. */
function ofOtherKinds(literal: string): string[] {
  return /^[1-9]\d*$/.test(literal) ? [`${literal}.5`, `(-${literal})`] : [];
}

function farTexts(content: string, takesAccents: boolean): string[] {
  // A compiler may hold a format against its arguments.
  if (FORMAT.test(content)) return [`${WORD} ${content}`];
  const words = wordsOf(content);
  const separator = /[a-z\d]([ ,;/.:&_-] ?)[a-z\d]/i.exec(content)?.[1] ?? " ";
  const long = words.findLast(([word]) => /^\D{3}/.test(word));
  const gaps = [...content.matchAll(/(?<=[^\w\\%{])(?<!\\.)(?=[^\w\s}])/g)].map(({ index }) => index);
  return [
    words.length === 0 &&
      content.replace(/(?<!\\)[|,;:&+=*#@!?^~<>_-]/g, (sign) => (sign === SIGN ? OTHER_SIGN : SIGN)),
    words.length === 0 ? WORD + content : WORD + separator + content,
    long && content.slice(0, long.index) + content.slice(long.index + 1),
    ...withOtherWords(content, words),
    takesAccents && long && content.slice(0, long.index + 1) + ACCENT + content.slice(long.index + 1),
    words.length === 0 ? content + WORD : content + separator + WORD,
    !/^\W*\.\W*$|\.\./.test(content) && content + (words.length === 0 ? "" : separator) + content,
    ...[gaps.at(-1), gaps[0]].map(
      (at) => at !== undefined && content.slice(0, at) + WORD + content.slice(at),
    ),
    words.length > 0 && /^[^a-z\d]/i.test(content) && WORD + content,
    ...withEachCheckDigit(content),
    ...(long
      ? INNER_SIGNS.map((sign) => content.slice(0, long.index + 1) + sign + content.slice(long.index + 1))
      : []),
  ].filter((each) => typeof each === "string");
}

/**
 * Near values keep most of a word, and the size of a number. These keep nothing of the last word, of one that follows
 * an escape, or of a short text with one, and make a number a hundred times as large.
 */
function withOtherWords(content: string, words: readonly RegExpExecArray[]): string[] {
  const put = ({ 0: word, index }: RegExpExecArray): string =>
    content.slice(0, index) + (/^\d/.test(word) ? `${word}17` : WORD) + content.slice(index + word.length);
  const chosen = [words.at(-1), words.findLast(([word]) => /^\d{1,4}$/.test(word))];
  return [
    ...chosen.flatMap((word) => (word ? put(word) : [])),
    content.replace(/(%[2-7][\dA-F])[a-z]+/gi, `$1${WORD}`),
    /\\[xu0]/.test(content) ? WORD : content,
  ];
}

/** A long number is often valid only with its check digit, so one digit is changed and each ending is tried. */
function withEachCheckDigit(content: string): string[] {
  const [, start, digit = "", end = ""] = /^([^]*\d{6})(\d)\d(\D*)$/.exec(content) ?? [];
  return start === undefined
    ? []
    : Array.from({ length: 10 }, (_, last) => `${start}${(Number(digit) + 1) % 10}${last}${end}`);
}
