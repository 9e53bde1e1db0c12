import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { readSaved, type Saved } from "@patchproof/attempt/internal";

/** Readies the folder of an attempt that may have begun before. Returns its work, if that was finished and still fits. */
export async function reclaim(dir: string, fits: (saved: Saved) => boolean): Promise<Saved | undefined> {
  if (!existsSync(dir)) return undefined;
  const saved = await readSaved(dir);
  if (!saved || !fits(saved)) {
    await moveAside(dir, (n) => `${dir}.earlier-${n}`);
    return undefined;
  }
  if (existsSync(join(dir, "log.jsonl")))
    await moveAside(join(dir, "log.jsonl"), (n) => join(dir, `log-${n}.jsonl`));
  return saved;
}

function moveAside(path: string, nameFor: (n: number) => string): Promise<void> {
  let n = 1;
  while (existsSync(nameFor(n))) n++;
  return rename(path, nameFor(n));
}
