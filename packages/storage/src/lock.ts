import { readlink, rm, symlink } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { ownerIsDead, ownerMark } from "./owner.js";

/** Takes a lock that holds across processes and dies with its holder. Undefined while another has it. */
export async function tryLock(path: string): Promise<(() => Promise<void>) | undefined> {
  for (;;) {
    try {
      await symlink(ownerMark(), path);
      return () => rm(path, { force: true });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const holderIsDead = async (): Promise<boolean> => ownerIsDead(await readlink(path).catch(() => ""));
    // Under a lock of its own, or a second waiter might remove the lock that the first has just taken.
    const release = (await holderIsDead()) ? await tryLock(`${path}.break`) : undefined;
    if (!release) return undefined;
    if (await holderIsDead()) await rm(path, { force: true });
    await release();
  }
}

export async function withLock<T>(path: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    const release = await tryLock(path);
    if (release) return work().finally(release);
    await sleep(100, undefined, { signal });
  }
}
