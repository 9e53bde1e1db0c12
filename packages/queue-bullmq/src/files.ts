import { mkdir, open, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { type Answer, answerSchema, type Files } from "./protocol.js";

const MIB = 2 ** 20;
/** A log is cut in the middle to fit. Anything else comes whole or not at all. */
const MOST_BYTES = { log: 2 * MIB, other: 16 * MIB, folder: 32 * MIB };

export interface Packed {
  readonly files: Files;
  /** What was left out, each with its reason. */
  readonly omitted: string[];
}

/** The files under `dir`, but for those that are too large or hold one of `secrets`. */
export async function pack(dir: string, secrets: readonly string[] = []): Promise<Packed> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true }).catch(() => []);
  const rank = (name: string): number =>
    ["work.json", "task.json", "patch.diff", "log.jsonl"].reverse().indexOf(name);
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
    .sort((a, b) => rank(b) - rank(a));
  const [files, omitted] = [new Map<string, string>(), [] as string[]];
  let room = MOST_BYTES.folder;
  for (const name of names) {
    const bytes = await readWithinLimit(join(dir, name));
    if (!bytes || bytes.length > room) omitted.push(`${name} is too large`);
    else if (secrets.some((secret) => bytes.includes(secret))) omitted.push(`${name} holds a credential`);
    else {
      files.set(name, bytes.toString("base64"));
      room -= bytes.length;
    }
  }
  // Without its patch, saved work could not be graded again.
  if (!files.has("patch.diff")) files.delete("work.json");
  return { files: Object.fromEntries(files), omitted };
}

async function readWithinLimit(file: string): Promise<Buffer | undefined> {
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    const isLog = /\.(log|jsonl)$/.test(file);
    if (size <= MOST_BYTES[isLog ? "log" : "other"]) return await handle.readFile();
    if (!isLog) return undefined;
    const half = MOST_BYTES.log / 2;
    const part = async (position: number): Promise<Buffer> =>
      (await handle.read(Buffer.alloc(half), 0, half, position)).buffer;
    const [head, tail] = [await part(0), await part(size - half)];
    const text = `[… about ${size - MOST_BYTES.log} bytes were left out by the worker …]`;
    if (file.endsWith(".log")) return Buffer.concat([head, Buffer.from(`\n${text}\n`), tail]);
    const start = head.subarray(0, head.lastIndexOf("\n") + 1);
    const first = JSON.parse(start.toString("utf8", 0, start.indexOf("\n"))) as Record<string, unknown>;
    const { formatVersion, attemptId, seq, time, mode } = first;
    const note = JSON.stringify({ formatVersion, attemptId, seq, time, mode, type: "note", text });
    return Buffer.concat([start, Buffer.from(note), tail.subarray(tail.indexOf("\n"))]);
  } finally {
    await handle.close();
  }
}

/** `work.json` and `task.json` come last: a reader who finds them takes the rest to be there. */
export async function unpack(dir: string, files: Files): Promise<void> {
  // Work that was saved before does not stand for a new patch.
  if ("patch.diff" in files) await rm(join(dir, "work.json"), { force: true });
  const isLast = (name: string): number => Number(/^(work|task)\.json$/.test(name));
  for (const [name, content] of Object.entries(files).sort(([a], [b]) => isLast(a) - isLast(b))) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), Buffer.from(content, "base64"));
  }
}

export function encode(answer: Answer): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(answer));
}

export async function decode(bytes: Buffer): Promise<Answer> {
  const text = await promisify(gunzip)(bytes, { maxOutputLength: 4 * MOST_BYTES.folder });
  return answerSchema.parse(JSON.parse(text.toString()));
}
