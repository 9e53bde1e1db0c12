import { createHash } from "node:crypto";
import { kindOfFile, type Stack } from "@patchproof/stack";
import type { PathFilter, Workspace } from "@patchproof/workspace";
import type { InstalledTask } from "../types.js";
import type { Measured } from "./types.js";

/** What one run of the checks wrote that git does not ignore: each new file, and each tracked one with its checksum. */
export type Written = ReadonlyMap<string, { readonly checksum?: string }>;

/** Runners write these when they are missing, but they are meant to be committed. */
const EXPECTATIONS = /\.(snap|ambr|golden)$|(^|\/)_*(snapshots|golden|cassettes)_*\//;
/** Each is read on its own. A run that rewrites more is regenerating code, which belongs in a patch. */
const MOST_TRACKED = 20;

export async function findWritten(workspace: Workspace, laidOut: ReadonlySet<string>): Promise<Written> {
  const { changes } = await workspace.capturePatch((path) => !laidOut.has(path));
  const written = new Map(changes.filter(({ status }) => status === "added").map(({ path }) => [path, {}]));
  const tracked = changes.filter(({ status }) => status === "modified");
  for (const { path } of tracked.length > MOST_TRACKED ? [] : tracked)
    written.set(path, {
      checksum: createHash("sha256")
        .update((await workspace.readFile(path)) ?? "")
        .digest("hex"),
    });
  return written;
}

/**
 * The output of repeated runs, as paths. A name that differs from run to run is given by its shape. A tracked file
 * counts only if it comes out differently each time, or is a log: any other is generated, and has to be kept current.
 */
export function outputOf(runs: readonly Written[]): string[] {
  const output = new Set<string>();
  for (const [path, { checksum }] of runs.flatMap((run) => [...run])) {
    const isAlike = runs.every((run) => run.has(path) && run.get(path)?.checksum === checksum);
    if (checksum === undefined) output.add(isAlike ? path : shapeOf(path));
    else if (!isAlike || path.endsWith(".log")) output.add(path);
  }
  return [...output];
}

/** With a NUL, which no path has, for each word that has a digit: times, process ids and random names. */
function shapeOf(path: string): string {
  return path.replace(/[a-z\d]+/gi, (word) => (/\d/.test(word) ? "\0" : word));
}

/** `tracked` are the base's files, and `asked` those that the solution changes. */
export function outputFilter(
  output: readonly string[],
  stack: Stack,
  tracked: readonly string[],
  asked: readonly string[],
): PathFilter {
  const [known, atBase, wanted] = [new Set(output), new Set(tracked), new Set(asked)];
  return (path) =>
    !wanted.has(path) &&
    !EXPECTATIONS.test(path) &&
    (known.has(path) ||
      (known.has(shapeOf(path)) && !atBase.has(path) && kindOfFile(stack, path) !== "source"));
}

export async function outputFilterFor(
  task: InstalledTask,
  measured: readonly (Measured | undefined)[],
): Promise<PathFilter | undefined> {
  const output = measured.flatMap((each) => each?.output ?? []);
  if (output.length === 0) return undefined;
  const asked = task.solution?.reference.changes.map(({ path }) => path) ?? [];
  return outputFilter(output, task.stack, await task.repository.listFiles(task.base), asked);
}
