import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { readStored, writeStored } from "@patchproof/storage";
import { z } from "zod";
import type { GitStore } from "../git/store.js";
import { localHost } from "../host/local-host.js";
import { Installed } from "../installs/installed.js";
import { copyLayers, openLayer } from "../installs/layer.js";
import { isInUse, markInUse, removeEntry, withEntry } from "./entries.js";

/** Without a lockfile, an install would find newer versions by then. */
const LIFETIME_MS = 7 * 24 * 3_600_000;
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

export interface NotedInstall {
  readonly installed: Installed;
  readonly note: string;
}

/** The cached environment for a key, or else a new one, which is then cached. */
export function cachedEnvironment(
  store: GitStore,
  cacheDir: string,
  key: string,
  install: () => Promise<NotedInstall | undefined>,
): Promise<NotedInstall | undefined> {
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
    if (!made || busy) return made;
    const how = await publish(store, entry, made).catch(() => localHost().remove(`${entry}.draft`));
    if (how !== "moved") return made;
    const { excluded, restored, layer: moved } = made.installed;
    const parts = { excluded, restored, layer: { ...moved, dir: entry } };
    return { note: made.note, installed: new Installed(store, parts, await markInUse(entry)) };
  });
}

/** It is moved where the cache is on the same file system, and nothing but its maker holds it. */
async function publish(
  store: GitStore,
  entry: string,
  { installed, note }: NotedInstall,
): Promise<"moved" | "copied"> {
  const { layer, excluded, restored } = installed;
  const record = { note, madeAt: Date.now(), excluded, restored, references: layer.references };
  await removeEntry(entry);
  if (installed.users === 1) {
    await writeStored(join(layer.dir, "environment.json"), FORMAT, record);
    if (
      await rename(layer.dir, entry).then(
        () => true,
        () => false,
      )
    )
      return "moved";
  }
  const draft = `${entry}.draft`;
  await mkdir(draft);
  await copyLayers(store, [{ ...layer, references: { ...layer.references, files: [], links: [] } }], draft);
  await writeStored(join(draft, "environment.json"), FORMAT, record);
  await rename(draft, entry);
  return "copied";
}
