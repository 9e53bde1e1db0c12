export interface PatchedFile {
  readonly path: string;
  /** Where it was before, if it was renamed. */
  readonly from?: string;
  readonly added: number;
  readonly removed: number;
  /** Its hunks, each from its `@@` line. Empty for a binary file, and where only the name or the mode changes. */
  readonly hunks: string;
}

const ESCAPES: Partial<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
};

/** The files of a patch that git wrote. */
export function filesOfPatch(patch: Buffer): PatchedFile[] {
  const [, ...parts] = patch.toString().split(/(?<![^\n])diff --git /);
  return parts.map((part) => {
    const start = part.indexOf("\n@@ ");
    const [header, hunks] = start === -1 ? [part, ""] : [part.slice(0, start), part.slice(start + 1)];
    const [from, to] = ["from", "to"].map((end) => new RegExp(`\nrename ${end} (.*)`).exec(header)?.[1]);
    // Without a rename, the first line has the same name twice.
    const names = header.slice(0, header.concat("\n").indexOf("\n"));
    return {
      path: to === undefined ? unquote(names.slice((names.length + 1) / 2)).replace(/^b\//, "") : unquote(to),
      ...(from !== undefined && { from: unquote(from) }),
      added: hunks.match(/\n\+/g)?.length ?? 0,
      removed: hunks.match(/\n-/g)?.length ?? 0,
      hunks,
    };
  });
}

/** Git puts an unusual name in quotes, and writes its bytes in octal. */
function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  const bytes = Buffer.from(name.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}
