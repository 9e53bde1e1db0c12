import { closeSync, fstatSync, openSync, readSync } from "node:fs";

/**
 * The first and the last bytes of a file, and how many lie between. Undefined when it cannot be read. It does not wait,
 * since a page reads several small files for each of thousands of attempts, and waiting would be most of that time.
 */
export function readEnds(
  file: string,
  first: number,
  last = 0,
): { head: Buffer; left: number; tail: Buffer } | undefined {
  let descriptor: number | undefined;
  try {
    const open = (descriptor = openSync(file, "r"));
    const { size } = fstatSync(open);
    const read = (from: number, length: number): Buffer => {
      const buffer = Buffer.allocUnsafe(length);
      return buffer.subarray(0, length && readSync(open, buffer, 0, length, from));
    };
    const left = Math.max(0, size - first - last);
    return left === 0
      ? { head: read(0, size), left, tail: Buffer.alloc(0) }
      : { head: read(0, first), left, tail: read(size - last, last) };
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** As text, with a line that says what was cut. */
export function readCut(file: string, first: number, last = 0): string | undefined {
  const ends = readEnds(file, first, last);
  if (!ends?.left) return ends?.head.toString();
  const { head, left, tail } = ends;
  return `${head.toString()}\n[cut: ${left} more bytes are in the run folder]${last > 0 ? `\n${tail.toString()}` : ""}`;
}
