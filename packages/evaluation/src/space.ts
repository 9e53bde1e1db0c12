import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { PatchproofError } from "@patchproof/errors";
import type { Result } from "@patchproof/report";

const LEAST_FREE_BYTES = 1024 * 1024;

/** A verdict that was reached on a full disk says nothing about a patch. */
export function isFull(folder: string): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
}

/**
 * The workspace that filled the disk may be gone by the time that there is a result. These are the system's
 * words, which an install, a build or a test passes on in its output.
 */
export function ranOutOfSpace({ blame, reason, worker }: Result): boolean {
  return blame !== "agent" && !worker && /No space left on device|ENOSPC/.test(reason);
}

/** Throws when a disk that the run writes to is full, or has been. */
export function checkSpace({ runDir }: { runDir?: string; cacheDir?: string }, wasFull: boolean): void {
  for (const folder of [runDir ?? tmpdir(), tmpdir()]) {
    if (isFull(folder) || (wasFull && folder === tmpdir()))
      throw new PatchproofError(
        "DISK_FULL",
        `The disk that holds ${folder} is full, so the run was stopped.`,
        {
          hint: `What is finished is kept. Make room, and add --resume --out ${runDir ?? "DIR"}.`,
        },
      );
  }
}
