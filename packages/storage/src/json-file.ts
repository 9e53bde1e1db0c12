import { readFile } from "node:fs/promises";
import { PatchproofError } from "@patchproof/errors";
import { writeWhole } from "./write.js";

/** How one kind of record is read. */
export interface StoredFormat<T> {
  /** The newest that is known. */
  readonly version: number;
  readonly schema: { safeParse(value: unknown): { data?: T } };
}

/** Reads a JSON file that carries a `formatVersion`. Undefined when there is none; a newer or damaged one is refused. */
export async function readStored<T>(
  file: string,
  { version, schema }: StoredFormat<T>,
): Promise<T | undefined> {
  let value: unknown;
  try {
    value = JSON.parse(await readFile(file, "utf8"));
  } catch (error) {
    if (/^E(NOENT|NOTDIR|ISDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    if (!(error instanceof SyntaxError)) throw error;
  }
  const found = Number((value as { formatVersion?: unknown } | null | undefined)?.formatVersion);
  const { data } = schema.safeParse(value);
  if (found <= version && data !== undefined) return data;
  const where = { position: { file }, badInput: true };
  throw found > version
    ? new PatchproofError(
        "FORMAT_TOO_NEW",
        `This file has format version ${found}; the newest known is ${version}.`,
        { ...where, hint: "Upgrade patchproof." },
      )
    : new PatchproofError("RECORD_DAMAGED", "This file is damaged.", {
        ...where,
        hint: "Restore it, or remove it.",
      });
}

export function writeStored(
  file: string,
  { version }: Pick<StoredFormat<unknown>, "version">,
  value: object,
): Promise<void> {
  return writeWhole(file, `${JSON.stringify({ formatVersion: version, ...value }, null, 2)}\n`);
}
