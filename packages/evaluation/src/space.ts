import { statfsSync } from "node:fs";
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
