import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ownerIsDead, ownerMark, readStored, tryLock, withLock, writeStored } from "@patchproof/storage";
import { z } from "zod";
import { Installed } from "./installed.js";
import { copyLayers, openLayer } from "./layer.js";
import { localHost } from "./local-host.js";
import type { Store } from "./store.js";
import { runTool } from "./tools.js";
import type { Cleanup, Leftover } from "./types.js";

/** Without a lockfile, an install would find newer versions by then. */
const LIFETIME_MS = 7 * 24 * 3_600_000;
const KINDS = ["environments", "mirrors", "baselines", "downloads"];
const texts = z.array(z.string());
const FORMAT = {
  version: 1,
  schema: z.object({
    note: z.string(),
    madeAt: z.number(),
    excluded: texts,
    restored: texts,
    references: z.object({ origin: z.string(), files: texts, links: texts }),
  }),
};

export interface Noted {
  readonly installed: Installed;
  readonly note: string;
}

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

async function isInUse(entry: string): Promise<boolean> {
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

/** The cached environment for a key, or else a new one, which is then cached. */
export function cachedEnvironment(
  store: Store,
  cacheDir: string,
  key: string,
  install: () => Promise<Noted | undefined>,
): Promise<Noted | undefined> {
  return withEntry(cacheDir, "environments", key, store.signal, async (entry) => {
    const known = await readStored(join(entry, "environment.json"), FORMAT).catch(() => undefined);
    const busy = await isInUse(entry);
    const layer =
      known && (busy || Date.now() - known.madeAt < LIFETIME_MS)
        ? await openLayer(store, entry, known.references).catch(() => undefined)
        : undefined;
    if (known && layer)
      return {
        note: known.note,
        installed: new Installed(store, { ...known, layer }, await markInUse(entry)),
      };

    const made = await install();
    if (made && !busy) await publish(store, entry, made).catch(() => localHost().remove(`${entry}.draft`));
    return made;
  });
}

async function publish(store: Store, entry: string, { installed, note }: Noted): Promise<void> {
  const { layer, excluded, restored } = installed;
  const draft = `${entry}.draft`;
  await removeEntry(entry);
  await mkdir(draft);
  await copyLayers(store, [{ ...layer, references: { ...layer.references, files: [], links: [] } }], draft);
  const record = {
    note,
    madeAt: Date.now(),
    excluded,
    restored,
    references: layer.references,
  };
  await writeStored(join(draft, "environment.json"), FORMAT, record);
  await rename(draft, entry);
}

/** Removes what killed processes left in a cache, and then the entries that were used longest ago, until it fits. */
export async function trimCache(cacheDir: string, maxBytes: number): Promise<Leftover[]> {
  const entries: { path: string; usedAt: number; bytes: number }[] = [];
  for (const kind of KINDS) {
    const folder = join(cacheDir, kind);
    const names = (await readdir(folder).catch(() => [])).filter((name) => !/\.(lock|break)$/.test(name));
    // Baselines and downloads are many small files, which go together.
    for (const path of /^(baselines|downloads)$/.test(kind) && names.length > 0
      ? [folder]
      : names.map((name) => join(folder, name))) {
      const size = await runTool(localHost(), ["du", "-sk", path], { accept: [0, 1] });
      entries.push({
        path,
        usedAt: path.endsWith(".draft") ? 0 : ((await stat(path).catch(() => undefined))?.mtimeMs ?? 0),
        bytes: (parseInt(size.toString()) || 0) * 1024,
      });
    }
  }
  let total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  const leftovers: Leftover[] = [];
  for (const { path, usedAt, bytes } of entries.sort((a, b) => a.usedAt - b.usedAt)) {
    const unlock =
      total > maxBytes || usedAt === 0 ? await tryLock(`${path.replace(/\.draft$/, "")}.lock`) : undefined;
    if (!unlock) continue;
    if (!(await isInUse(path))) {
      leftovers.push({ what: path, ...(await removeEntry(path)) });
      total -= bytes;
    }
    await unlock();
  }
  return leftovers;
}
