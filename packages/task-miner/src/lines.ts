const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\\n]|\\.)*`/g;
const COMMENT = /^\s*(\/\/|#(?!\[)|\/?\*).*|\s(\/\/|#)\s.*/;

/** A line of Go's list of imports is one bare text. */
const IMPORT = /^(import\b|"[\w./-]+"$)/;

export interface Line {
  readonly path: string;
  readonly text: string;
}

export function addedLines(patch: Buffer): Line[] {
  let path = "";
  return patch
    .toString()
    .split("\n")
    .flatMap((line) => {
      if (line.startsWith("+++ ")) path = line.replace(/^\+\+\+ "?b\/|"?\t?$/g, "");
      return line.startsWith("+") && !line.startsWith("+++ ") ? [{ path, text: line.slice(1).trim() }] : [];
    });
}

export const codeOf = ({ text }: Line): string => text.replace(STRING, '""').replace(COMMENT, "");
export const namesIn = (lines: readonly Line[]): Set<string> =>
  new Set(lines.flatMap((line) => codeOf(line).match(/[A-Za-z_]\w{2,}/g) ?? []));
export const stringsIn = (lines: readonly Line[]): string[] =>
  lines
    .filter(({ path, text }) => !(path.endsWith(".go") && IMPORT.test(text)))
    .flatMap(({ text }) => text.replace(COMMENT, "").match(STRING) ?? [])
    .map((literal) => literal.slice(1, -1));
