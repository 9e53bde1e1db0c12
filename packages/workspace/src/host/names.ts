/**
 * File names are bytes, and need not be UTF-8. Between git commands they travel as Latin-1 strings,
 * which keeps every byte; `toText` makes one readable.
 */
export function splitNames(output: Buffer): string[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}

export function joinNames(names: readonly string[]): Buffer {
  return Buffer.from(names.map((name) => `${name}\0`).join(""), "latin1");
}

export function toText(name: string): string {
  return Buffer.from(name, "latin1").toString();
}

export function toLine(output: Buffer): string {
  return output.toString().trim();
}
