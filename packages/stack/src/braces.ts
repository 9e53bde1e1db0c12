/** The text with whatever the global pattern matches blanked out, so that brackets in comments and strings do not count. */
export function blank(text: string, literals: RegExp): string {
  return text.replace(literals, (match) => match.replace(/[^\n]/g, " "));
}

/** Where the declaration that starts at `from` ends: after its block, or its semicolon. */
export function endOfDeclaration(code: string, from: number): number {
  let depth = 0;
  for (let i = from; i < code.length; i++) {
    const character = code.charAt(i);
    if ("{([".includes(character)) depth++;
    else if ("})]".includes(character)) depth--;
    if (depth < 0) return i;
    if (depth === 0 && (character === ";" || character === "}"))
      return i + 1 + (/^\s*;/.exec(code.slice(i + 1, i + 9))?.[0].length ?? 0);
  }
  return code.length;
}
