import { descendants, type Node } from "../syntax/nodes.js";

export const NAMES_EXPECTATION = /expect|want|^(exp|out|output)$/i;

export const NAMES_ASSERTION = /^_?(assert|check|expect|verify|compare|test|should|ensure|must|round_?trip)/i;

/** A value that no code returns by chance, for languages in which anything can be compared with a string. */
export const OTHER_VALUE = '"none of these"';

/** Tells the value under test from the expected one. Where nothing shows it, they are in the usual order, as given. */
export function sidesOf(actual: Node, expected: Node): { actual: Node; expected: Node } {
  return looksExpected(actual) && !looksExpected(expected)
    ? { actual: expected, expected: actual }
    : { actual, expected };
}

function looksExpected(node: Node): boolean {
  return descendants(node, "identifier").length === 0 || /^[\w.]*(expect|want)\w*$/i.test(node.text);
}

/** For a test whose name is a function's. Its parameters or subtests may follow that. */
export function namesFunction(id: string, name: string): boolean {
  return new RegExp(`(^|[ .:#>])${name.replace(/\W/g, "\\$&")}($|[[/( ])`).test(id);
}

export function snakeCase(words: readonly string[]): string {
  return words.map((word) => `_${word}`).join("");
}

export function camelCase(words: readonly string[]): string {
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}
