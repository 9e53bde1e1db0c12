import { appendFileSync, createReadStream, readFileSync, statSync, truncateSync } from "node:fs";
import { PatchproofError } from "@patchproof/errors";
import { z } from "zod";

export interface ReadOptions {
  /** Called when the last line was cut short, as by a kill in mid-write. That line is skipped. */
  readonly onTornLine?: (line: number) => void;
}

const SMALL_BYTES = 1 << 18;

const versioned = z.object({ formatVersion: z.number() });

/** Streams the records of an append-only file. Damage anywhere but in an unfinished last line is an error. */
export async function* readJsonLines<T>(
  file: string,
  format: { readonly schema: z.ZodType<T>; readonly version: number },
  options: ReadOptions = {},
): AsyncGenerator<T> {
  let line = 0;
  for await (const lines of readLines(file))
    for (const { text, finished } of lines) {
      line++;
      if (text.trim() === "") continue;
      const value = parseJson(text);
      if (value === undefined && !finished) return options.onTornLine?.(line);
      const record = format.schema.safeParse(value);
      if (record.success) {
        yield record.data;
        continue;
      }
      const position = { file, line };
      const version = versioned.safeParse(value).data?.formatVersion ?? 0;
      if (version > format.version) {
        const message = `This record has format version ${version}; the newest known is ${format.version}.`;
        throw new PatchproofError("FORMAT_TOO_NEW", message, {
          hint: "Upgrade patchproof.",
          position,
          badInput: true,
        });
      }
      const cause =
        value === undefined ? "it is not JSON" : z.prettifyError(record.error).replace(/\s+/g, " ");
      throw new PatchproofError("RECORD_DAMAGED", `This record is damaged: ${cause}`, {
        hint: "Restore the file, or remove that line to read the rest.",
        position,
        badInput: true,
      });
    }
}

/** Readies a file that has been read for more records: a last line is finished if it is whole, and else removed. */
export function endLastLine(file: string): void {
  const bytes = readFileSync(file);
  const start = bytes.lastIndexOf("\n") + 1;
  if (parseJson(bytes.toString("utf8", start)) === undefined) truncateSync(file, start);
  else appendFileSync(file, "\n");
}

async function* readLines(file: string): AsyncGenerator<{ text: string; finished: boolean }[]> {
  let pending = "";
  // A page reads thousands of small logs, and to wait for each would be most of its time.
  const chunks =
    statSync(file).size < SMALL_BYTES ? [readFileSync(file, "utf8")] : createReadStream(file, "utf8");
  for await (const chunk of chunks as AsyncIterable<string>) {
    const [first = "", ...others] = chunk.split("\n");
    const lines = [pending + first, ...others];
    pending = lines.pop() ?? "";
    yield lines.map((text) => ({ text, finished: true }));
  }
  yield [{ text: pending, finished: false }];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
