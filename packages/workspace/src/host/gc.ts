import { lstat, readdir, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ownerIsDead } from "@patchproof/storage";
import type { Leftover } from "../types/executor.js";
import { localHost } from "./local-host.js";

const CLAIM_MS = 3000;

/** Removes the folders that `localHost(parent)` made for processes that have died, and ends what still runs in them. */
export async function collectGarbage(parent: string = tmpdir()): Promise<Leftover[]> {
  const leftovers: Leftover[] = [];
  for (const name of await readdir(parent).catch(() => [])) {
    const dir = join(parent, name);
    const stats = name.startsWith("patchproof-") ? await lstat(dir).catch(() => undefined) : undefined;
    if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) continue;
    const owner = await readFile(join(dir, "owner"), "utf8").catch(() => "");
    if (!ownerIsDead(owner) && !(owner === "" && (await wasNeverClaimed(dir, stats.mtimeMs)))) continue;
    await endProcessesOf(name);
    leftovers.push({ what: dir, ...(await localHost().remove(dir)) });
  }
  return leftovers;
}

/** A process marks a folder right after it makes it, and removes the mark last. One that stays empty has lost its process. */
async function wasNeverClaimed(dir: string, changedAt: number): Promise<boolean> {
  const isEmpty = async (): Promise<boolean> =>
    (await readdir(dir).catch(() => ["gone"])).every((name) => name === "owner") &&
    (await readFile(join(dir, "owner"), "utf8").catch(() => "")) === "";
  if (!/patchproof-(store-)?\w{6}$/.test(dir) || !(await isEmpty())) return false;
  await sleep(Math.min(CLAIM_MS, Math.max(0, changedAt + CLAIM_MS - Date.now())));
  return isEmpty();
}

/** Only a workspace's commands have its TMPDIR. */
async function endProcessesOf(folder: string): Promise<void> {
  for (const pid of (await readdir("/proc").catch(() => [])).map(Number).filter(Boolean)) {
    const variables = (await readFile(`/proc/${pid}/environ`, "utf8").catch(() => "")).split("\0");
    try {
      if (variables.some((entry) => entry.startsWith("TMPDIR=") && entry.endsWith(`/${folder}/tmp`)))
        process.kill(pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}
