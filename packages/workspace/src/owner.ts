import { readFileSync, readlinkSync } from "node:fs";
import { readlink, rm, symlink } from "node:fs/promises";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

function orEmpty(read: () => string): string {
  try {
    return read().trim();
  } catch {
    return "";
  }
}

/** The boot and the moment at which a process started, which tell it from a later one with its id. Empty off Linux. */
function birthOf(pid: number): string {
  const [state = "", ...fields] = orEmpty(() => readFileSync(`/proc/${pid}/stat`, "latin1"))
    .replace(/^.*\) /s, "")
    .split(" ");
  if (state === "") return "";
  return state === "Z"
    ? "ended"
    : `${orEmpty(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8"))}.${fields[18] ?? ""}`;
}

let own: string | undefined;

/** Names this process, in what it makes, so that another can tell later whether it still runs. */
export function ownerMark(): string {
  return (own ??= [
    `${hostname()}.${orEmpty(() => readlinkSync("/proc/self/ns/pid"))}`.replace(/[^\w.-]/g, ""),
    process.pid,
    birthOf(process.pid),
  ].join(" "));
}

/** True only when it is sure. Of a process on another machine, or in another container, nothing can be known. */
export function ownerIsDead(mark: string): boolean {
  const [place, pid, birth = ""] = mark.trim().split(" ");
  if (place !== ownerMark().split(" ")[0] || !(Number(pid) > 0)) return false;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return true;
  }
  const now = birthOf(Number(pid));
  return now !== "" && now !== birth;
}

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
