import { createReadStream } from "node:fs";
import { appendFile, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { explainResult, runCommand, succeeded } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import { localHost } from "@patchproof/workspace/kit";
import type { Redis } from "ioredis";
import { KEPT_SECONDS } from "./protocol.js";

const CHUNK_BYTES = 4 * 2 ** 20;
const MOST_BYTES = 512 * 2 ** 20;
const HINT = "Name the repository by a URL that the workers can fetch.";

async function git(cwd: string, args: readonly string[], signal: AbortSignal, stdin?: string): Promise<void> {
  const result = await runCommand(["git", "-c", "core.hooksPath=/dev/null", ...args], { cwd, signal, stdin });
  if (!succeeded(result))
    throw new PatchproofError("BUNDLE_FAILED", `git ${args[0] ?? ""} ${explainResult(result)}`, {
      hint: HINT,
    });
}

/** Puts these commits of a local repository, with their history and its tags, under `key`. Returns its shallow commits. */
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
    // A bundle holds only what refs name, and the user's repository gets no ref from us.
    const [copy, file] = [join(dir, "copy.git"), join(dir, "bundle")];
    await git(dir, ["clone", "--quiet", "--mirror", "--shared", "--template=", "--", source, copy], signal);
    await git(
      copy,
      ["update-ref", "--stdin"],
      signal,
      commits.map((commit) => `update refs/heads/patchproof-${commit} ${commit}\n`).join(""),
    );
    await git(copy, ["bundle", "create", "--quiet", file, "--branches=patchproof-*", "--tags"], signal);
    if ((await stat(file)).size > MOST_BYTES)
      throw new PatchproofError("TOO_LARGE", `Its bundle is larger than ${MOST_BYTES / 2 ** 20} MiB.`, {
        hint: HINT,
      });
    const draft = `${key}:draft`;
    await redis.del(draft);
    let index = 0;
    for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>)
      await redis.multi().hset(draft, String(index++), chunk).expire(draft, KEPT_SECONDS).exec();
    await redis.rename(draft, key);
    return (await readFile(join(copy, "shallow"), "utf8").catch(() => "")).split("\n").filter(Boolean);
  } finally {
    await host.remove(dir);
  }
}

/** Makes a bare repository at `path`. */
export async function receiveBundle(
  redis: Redis,
  key: string,
  shallow: readonly string[],
  path: string,
  signal: AbortSignal,
): Promise<void> {
  const [file, chunks] = [`${path}.bundle`, await redis.hlen(key)];
  if (chunks === 0) throw new Error("The repository's bundle is no longer in Redis.");
  try {
    let format = "sha1";
    for (let index = 0; index < chunks; index++) {
      const chunk = (await redis.hgetBuffer(key, String(index))) ?? Buffer.alloc(0);
      if (index === 0 && chunk.subarray(0, 100).includes("@object-format=sha256")) format = "sha256";
      await appendFile(file, chunk);
    }
    await git("/", ["init", "--quiet", "--bare", "--template=", `--object-format=${format}`, path], signal);
    if (shallow.length > 0) await writeFile(join(path, "shallow"), `${shallow.join("\n")}\n`);
    await git(path, ["fetch", "--quiet", "--no-auto-gc", file, "+refs/*:refs/*"], signal);
  } finally {
    await rm(file, { force: true });
  }
}
