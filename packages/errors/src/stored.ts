import { randomUUID } from "node:crypto";
import { chmod, mkdir, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { PatchproofError } from "./error.js";

interface Format<T> {
  /** The newest that is known. */
  readonly version: number;
  readonly schema: { safeParse(value: unknown): { data?: T } };
}

/** Reads a JSON file that carries a `formatVersion`. Undefined when there is none; a newer or damaged one is refused. */
export async function readStored<T>(file: string, { version, schema }: Format<T>): Promise<T | undefined> {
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

/** By way of a rename, so that nobody ever meets half of it. A file that is there keeps its mode, and a link its target. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const file = await realpath(path).catch(() => path);
  const [draft, earlier] = [`${file}.${randomUUID()}`, await stat(file).catch(() => undefined)];
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, text, { mode: earlier?.mode, flush: true });
    if (earlier) await chmod(draft, earlier.mode);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

export function writeStored(
  file: string,
  { version }: Pick<Format<unknown>, "version">,
  value: object,
): Promise<void> {
  return writeWhole(file, `${JSON.stringify({ formatVersion: version, ...value }, null, 2)}\n`);
}
