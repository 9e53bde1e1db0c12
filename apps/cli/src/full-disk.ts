import { existsSync, statfsSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { isCausedBy, PatchproofError } from "@patchproof/errors";
import { cacheFolder, home } from "./home.js";

const LEAST_FREE_BYTES = 2 ** 20;

interface Place {
  readonly path: string;
  /** What the user knows it as. */
  readonly label?: string;
  readonly otherwise?: string;
}

export function isOutOfSpace(error: unknown): boolean {
  return isCausedBy(error, "ENOSPC", "EDQUOT");
}

/** For failures that a flow keeps as text. These are the system's words, which git or an install passes on. */
export function checkForFullDisk(reasons: readonly (string | undefined)[], out: string | undefined): void {
  if (reasons.some((reason) => /No space left on device|Disk quota exceeded|EDQUOT/i.test(reason ?? "")))
    throw fullDiskError(undefined, out);
}

/** Most failed writes name no file. The fullest of the disks that a command writes to is then the one. */
export function fullDiskError(error: unknown, out: string | undefined): PatchproofError {
  const places: Place[] = [
    { path: home(), label: "PATCHPROOF_HOME", otherwise: "set PATCHPROOF_HOME to a folder on another disk" },
    { path: cacheFolder(), label: "the cache", otherwise: "trim it with `patchproof gc --cache-limit SIZE`" },
    { path: tmpdir(), label: "TMPDIR", otherwise: "set TMPDIR to a folder on another disk" },
    ...(out === undefined
      ? []
      : [{ path: resolve(out), label: "--out", otherwise: "name an --out on another disk" }]),
  ];
  const failed = pathIn(error);
  if (failed !== undefined) {
    const holder = places
      .filter(({ path }) => `${failed}/`.startsWith(`${path}/`) && diskOf(path).id === diskOf(failed).id)
      .sort((a, b) => b.path.length - a.path.length)[0];
    return errorFor(holder ?? { path: failed }, true);
  }
  const fullest = places.reduce((a, b) => (diskOf(b.path).free < diskOf(a.path).free ? b : a));
  return errorFor(fullest, diskOf(fullest.path).free < LEAST_FREE_BYTES);
}

/** A disk has room again once the workspace that filled it is gone, and a quota does not show in its figures. */
function errorFor({ path, label, otherwise }: Place, certain: boolean): PatchproofError {
  const name = label === undefined ? path : `${path} (${label})`;
  const message = certain
    ? `The disk that holds ${name} is full.`
    : `A disk ran out of space or quota. The fullest on this machine holds ${name}, and has ${Math.round(diskOf(path).free / 1e6)} MB free.`;
  return new PatchproofError("DISK_FULL", message, {
    hint: `Make room there${otherwise === undefined ? "" : `, or ${otherwise}`}.`,
  });
}

function pathIn(error: unknown): string | undefined {
  for (let link = error; link instanceof Error; link = link.cause) {
    const { dest, path } = link as { dest?: unknown; path?: unknown };
    const written = dest ?? path;
    if (typeof written === "string") return resolve(written);
  }
  return undefined;
}

/** Of the nearest folder that exists. A disk with no inode left has no room either. */
function diskOf(path: string): { id: number; free: number } {
  if (!existsSync(path)) return diskOf(dirname(path));
  const { bavail, bsize, blocks, files, ffree } = statfsSync(path);
  return {
    id: statSync(path).dev,
    free: files > 0 && ffree === 0 ? 0 : blocks > 0 ? bavail * bsize : Infinity,
  };
}
