import { filesOfPatch, type PatchedFile, type Result } from "@patchproof/report";
import { testPathFilter } from "@patchproof/stack";
import { type GradingTask, referenceOf } from "@patchproof/task";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";

const MOST_NAMED = 20;

/** How large a patch is beside the reference. Tests are left out of both, since to add one is no excess. */
export function footprintOf(patch: Patch | Failure, task: GradingTask): Result["footprint"] {
  if (isFailure(patch) || patch.changes.length === 0) return undefined;
  const isTest = testPathFilter(task.stack.testPaths);
  const files = filesOfPatch(patch.bytes).filter(({ path }) => !isTest(path));
  const reference = referenceOf(task);
  if (!reference) return sizeOf(files);
  const needed = new Set(reference.changes.map(({ path }) => path));
  const beyond = files.filter(({ path }) => !needed.has(path));
  return {
    ...sizeOf(files),
    reference: sizeOf(filesOfPatch(reference.bytes)),
    beyond: { ...sizeOf(beyond), paths: beyond.slice(0, MOST_NAMED).map(({ path }) => path) },
  };
}

function sizeOf(files: readonly PatchedFile[]): { files: number; lines: number } {
  return { files: files.length, lines: files.reduce((sum, { added, removed }) => sum + added + removed, 0) };
}
