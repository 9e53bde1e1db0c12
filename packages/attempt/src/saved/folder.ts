import { existsSync } from "node:fs";
import { copyFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { readSaved, type Saved } from "./record.js";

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

/** The next round writes over `patch.diff`, so the saved work moves out of its way. */
export async function shelveRound(dir: string, round: number): Promise<void> {
  await copyFile(join(dir, "patch.diff"), join(dir, `patch-${round}.diff`));
  await rename(join(dir, "work.json"), join(dir, "round.json"));
}

/** Where a later round was cut short, makes the one before it the saved work again. What the later one left is kept. */
export async function restoreRound(dir: string): Promise<void> {
  if (existsSync(join(dir, "work.json"))) return;
  const round = (await readSaved(dir, "round.json"))?.run.rounds;
  if (round === undefined) return;
  const [patch, shelved] = [join(dir, "patch.diff"), join(dir, `patch-${round}.diff`)];
  // A worker sends back no patch that is too large or holds a credential.
  if (!existsSync(shelved)) return;
  if (existsSync(patch)) await moveAside(patch, (n) => join(dir, `patch-interrupted-${n}.diff`));
  await copyFile(shelved, patch);
  await rename(join(dir, "round.json"), join(dir, "work.json"));
}

function moveAside(path: string, nameFor: (n: number) => string): Promise<void> {
  let n = 1;
  while (existsSync(nameFor(n))) n++;
  return rename(path, nameFor(n));
}
