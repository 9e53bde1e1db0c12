import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ownerIsDead, ownerMark, withLock } from "@patchproof/storage";
import { localHost } from "../host/local-host.js";
import type { Cleanup } from "../types/host.js";

/** Runs `work` under the lock of one entry of a cache on this machine. */
export async function withEntry<T>(
  cacheDir: string,
  kind: string,
  key: string,
  signal: AbortSignal | undefined,
  work: (entry: string) => Promise<T>,
): Promise<T> {
  await mkdir(join(cacheDir, kind), { recursive: true, mode: 0o700 });
  const entry = join(cacheDir, kind, createHash("sha256").update(key).digest("hex").slice(0, 32));
  return withLock(`${entry}.lock`, () => work(entry), signal);
}

/** Keeps `gc` from an entry until the returned function is called, or this process dies. Call it under the lock. */
export async function markInUse(entry: string): Promise<() => Promise<Cleanup>> {
  const mark = join(entry, "users", randomUUID());
  await mkdir(join(entry, "users"), { recursive: true });
  await writeFile(mark, ownerMark());
  await utimes(entry, new Date(), new Date());
  return () =>
    rm(mark, { force: true }).then(
      () => ({ removed: true }),
      () => ({ removed: true }),
    );
}

export async function isInUse(entry: string): Promise<boolean> {
  const names = await readdir(join(entry, "users")).catch(() => []);
  const marks = await Promise.all(
    names.map((name) => readFile(join(entry, "users", name), "utf8").catch(() => undefined)),
  );
  return marks.some((mark) => mark !== undefined && !ownerIsDead(mark));
}

/** By way of a rename, so that a kill leaves no half of an entry under its name. */
export async function removeEntry(entry: string): Promise<Cleanup> {
  const aside = `${entry}.draft`;
  await localHost().remove(aside);
  await rename(entry, aside).catch(() => undefined);
  return localHost().remove(aside);
}

export async function useDownloads(
  cacheDir: string,
  signal: AbortSignal | undefined,
): Promise<() => Promise<Cleanup>> {
  await mkdir(cacheDir, { recursive: true, mode: 0o700 });
  return withLock(join(cacheDir, "downloads.lock"), () => markInUse(join(cacheDir, "downloads")), signal);
}
