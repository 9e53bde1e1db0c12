import type { Command } from "./types.js";

const PART = /(\s+)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\]+)|(.)/gs;

/**
 * Splits words as a POSIX shell does, and nothing more: `$x`, `*`, `;` and `|` stay text.
 * Returns undefined when a quote is left open.
 */
export function splitCommand(text: string): string[] | undefined {
  const words: string[] = [];
  let word: string | undefined;
  for (const [, space, single, double, escaped, plain, unmatched] of text.matchAll(PART)) {
    if (unmatched !== undefined) return undefined;
    if (escaped === "\n") continue;
    if (space === undefined) {
      word = (word ?? "") + (single ?? escaped ?? plain ?? unescapeDoubleQuoted(double ?? ""));
    } else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  return word === undefined ? words : [...words, word];
}

function unescapeDoubleQuoted(text: string): string {
  return text.replace(/\\([$`"\\\n])/g, (_, character: string) => (character === "\n" ? "" : character));
}

/** Quotes text so that a POSIX shell reads it as one literal word. */
export function quoteWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command as one would type it into a shell, with the same meaning. */
export function formatCommand(command: Command): string {
  if (typeof command === "object" && "shell" in command) return command.shell;
  const words = typeof command === "string" ? (splitCommand(command) ?? [command]) : command;
  // Unquoted, a first word with `=` in it would be an assignment.
  return words
    .map((word, i) => (i === 0 && /^\w+=[\w./-]*$/.test(word) ? `'${word}'` : quoteWord(word)))
    .join(" ");
}

/** Undefined when a quote is left open. */
export function toArgv(command: Command): readonly string[] | undefined {
  if (typeof command === "string") return splitCommand(command);
  return "shell" in command ? ["/bin/sh", "-c", command.shell] : command;
}
