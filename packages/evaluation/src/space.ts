import { existsSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { PatchproofError } from "@patchproof/errors";
import type { Result } from "@patchproof/report";

const LEAST_FREE_BYTES = 1024 * 1024;

/** A verdict that was reached on a full disk says nothing about a patch. */
export function isFull(folder: string): boolean {
  return freeBytes(folder) < LEAST_FREE_BYTES;
}

/** Of the nearest folder that exists. A disk with no inode left has no room either. */
function freeBytes(folder: string): number {
  if (!existsSync(folder)) return freeBytes(dirname(resolve(folder)));
  const { bavail, bsize, blocks, files, ffree } = statfsSync(folder);
  return files > 0 && ffree === 0 ? 0 : blocks > 0 ? bavail * bsize : Infinity;
}

/**
 * The workspace that filled the disk may be gone by the time that there is a result. These are the system's
 * words, which an install, a build or a test passes on in its output. Too many file watchers are an ENOSPC too.
 */
export function ranOutOfSpace({ blame, reason, worker }: Result): boolean {
  const words = /No space left on device|Disk quota exceeded|EDQUOT|ENOSPC(?!: System limit)/;
  return blame !== "agent" && !worker && words.test(reason);
}

/** Throws when a disk that the run writes to is full, or has been. */
export function checkSpace(
  { runDir, cacheDir }: { runDir?: string; cacheDir?: string },
  wasFull: boolean,
): void {
  const places = [
    { folder: tmpdir(), label: "TMPDIR", otherwise: ", or set TMPDIR to a folder on another disk" },
    { folder: runDir, label: "the run", otherwise: "" },
    // A run can do without room in its cache, for as long as nothing has failed for that.
    {
      folder: wasFull ? cacheDir : undefined,
      label: "the cache",
      otherwise: ", or trim it with `patchproof gc --cache-limit SIZE`",
    },
  ].flatMap(({ folder, ...place }) =>
    folder === undefined ? [] : { ...place, folder, free: freeBytes(folder) },
  );
  const { folder, label, otherwise, free } = places.reduce((a, b) => (b.free < a.free ? b : a));
  if (free >= LEAST_FREE_BYTES && !wasFull) return;
  const message =
    free < LEAST_FREE_BYTES
      ? `The disk that holds ${folder} (${label}) is full, so the run was stopped.`
      : `A disk ran out of space or quota, so the run was stopped. The fullest on this machine holds ${folder} (${label}), and has ${Math.round(free / 1e6)} MB free.`;
  throw new PatchproofError("DISK_FULL", message, {
    hint: `What is finished is kept. Make room there${otherwise}. Then add --resume --out ${runDir ?? "DIR"}.`,
  });
}
