import { createReadStream } from "node:fs";
import { appendFile, mkdir, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PatchproofError } from "@patchproof/errors";
import { localHost } from "@patchproof/workspace/kit";
import type { Redis } from "ioredis";
import { z } from "zod";
import { collectParts, largeFileIn } from "./bundle-parts.js";
import { BUNDLE_HINT, gitUntil } from "./git.js";
import { type BundlePart, bundlePartSchema, KEPT_SECONDS } from "./protocol.js";

const CHUNK_BYTES = 4 * 2 ** 20;
const MOST_BYTES = 512 * 2 ** 20;
const LOST = "The repository's bundle is no longer in Redis.";

/** A bundle's own key has only the repository's history, which is all that earlier releases read. The rest is here. */
const extrasOf = (key: string): string => `${key}:extras`;
const extrasSchema = z.array(z.object({ part: bundlePartSchema, chunks: z.int() }));

/** Puts these commits of a local repository, with all that they need from here, under `key`. Returns its shallow commits. */
export async function sendBundle(
  redis: Redis,
  key: string,
  source: string,
  commits: readonly string[],
  signal: AbortSignal,
): Promise<string[]> {
  const host = localHost();
  const dir = await host.makeTempDir("patchproof-bundle-", []);
  try {
    const parts = await collectParts(source, commits, dir, signal);
    const sizes = await Promise.all(parts.map(async ({ file }) => (await stat(file)).size));
    if (sizes.reduce((sum, size) => sum + size, 0) > MOST_BYTES)
      throw new PatchproofError(
        "TOO_LARGE",
        `With its submodules and Git LFS files, it is larger than ${MOST_BYTES / 2 ** 20} MiB.`,
        { hint: BUNDLE_HINT },
      );
    const [history, ...others] = parts;
    if (history?.kind !== "history") return [];
    const draft = `${key}:draft`;
    await redis.del(draft, extrasOf(draft));
    await upload(redis, draft, "", history.file);
    const extras: z.infer<typeof extrasSchema> = [];
    for (const { file, ...part } of others)
      extras.push({ part, chunks: await upload(redis, extrasOf(draft), `${extras.length}:`, file) });
    await put(redis, extrasOf(draft), "parts", JSON.stringify(extras));
    await redis.rename(extrasOf(draft), extrasOf(key));
    await redis.rename(draft, key);
    return history.shallow;
  } finally {
    await host.remove(dir);
  }
}

/** Makes a repository at `path` with nothing checked out. Its submodules are where a checkout would have them. */
export async function receiveBundle(
  redis: Redis,
  key: string,
  shallow: readonly string[],
  path: string,
  signal: AbortSignal,
): Promise<void> {
  const git = gitUntil(signal);
  const receive = async (part: BundlePart, from: Stored): Promise<void> => {
    const root = join(path, part.path);
    if (part.kind === "large_file") {
      await download(redis, from, largeFileIn(join(root, ".git/lfs/objects"), part.oid));
      return;
    }
    const file = `${path}.bundle`;
    try {
      const start = await download(redis, from, file);
      const format = start.includes("@object-format=sha256") ? "sha256" : "sha1";
      await git("/", ["init", "--quiet", "--template=", `--object-format=${format}`, root]);
      if (part.shallow.length > 0)
        await appendFile(join(root, ".git/shallow"), `${part.shallow.join("\n")}\n`);
      await git(root, [
        "fetch",
        "--quiet",
        "--no-auto-gc",
        "--no-recurse-submodules",
        file,
        "+refs/*:refs/*",
      ]);
    } finally {
      await rm(file, { force: true });
    }
  };
  const chunks = await redis.hlen(key);
  if (chunks === 0) throw new Error(LOST);
  await receive({ kind: "history", path: "", shallow: [...shallow] }, { key, prefix: "", chunks });
  const extras = extrasSchema.parse(JSON.parse((await redis.hget(extrasOf(key), "parts")) ?? "[]"));
  for (const [index, extra] of extras.entries())
    await receive(extra.part, { key: extrasOf(key), prefix: `${index}:`, chunks: extra.chunks });
}

interface Stored {
  readonly key: string;
  /** A file's chunks are the fields that have this before their number. */
  readonly prefix: string;
  readonly chunks: number;
}

/** Redis reports a command that failed in a transaction, as when it is full, only in the list of replies. */
async function put(redis: Redis, key: string, field: string, value: Buffer | string): Promise<void> {
  const replies = await redis.multi().hset(key, field, value).expire(key, KEPT_SECONDS).exec();
  for (const [error] of replies ?? []) if (error) throw error;
}

/** Returns the number of chunks. */
async function upload(redis: Redis, key: string, prefix: string, file: string): Promise<number> {
  let index = 0;
  for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>)
    await put(redis, key, `${prefix}${index++}`, chunk);
  return index;
}

/** Returns the file's first bytes. */
async function download(redis: Redis, { key, prefix, chunks }: Stored, file: string): Promise<string> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, "");
  let start = "";
  for (let index = 0; index < chunks; index++) {
    const chunk = await redis.hgetBuffer(key, `${prefix}${index}`);
    if (!chunk) throw new Error(LOST);
    if (index === 0) start = chunk.toString("latin1", 0, 100);
    await appendFile(file, chunk);
  }
  return start;
}
