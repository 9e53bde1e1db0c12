import type { Task } from "@patchproof/suite";
import type { Repository } from "@patchproof/workspace";

/** A commit with a task's `tests` on top of `parent`. It is the same every time, on a worker too. */
export async function commitTests(
  repository: Repository,
  parent: string,
  tests: NonNullable<Task["tests"]>,
): Promise<string> {
  const before: Record<string, Buffer> = {};
  for (const path of Object.keys(tests)) {
    const bytes = await repository.readFile(parent, path);
    if (bytes) before[path] = bytes;
  }
  // With only these files in it, no rule of the repository can ignore or convert one.
  const scratch = await repository.createWorkspace(before);
  try {
    for (const [path, given] of Object.entries(tests))
      if (typeof given !== "string")
        await scratch.writeFile(
          path,
          "content" in given ? given.content : Buffer.from(given.base64, "base64"),
        );
    const patch = await scratch.capturePatch();
    if (patch.changes.length === 0) return parent;
    return (await repository.commit(parent, patch, "Hidden tests", "2000-01-01T00:00:00Z")).commit;
  } finally {
    await scratch.dispose();
  }
}

const MOST_LOOKED_UP = 50;

/** Whether the base holds the lines of the hidden tests at another path, as when the suite is committed with them. */
export async function areTestsInSight(
  repository: Repository,
  base: string,
  hiddenTests: Buffer,
): Promise<boolean> {
  const lines = Array.from(
    hiddenTests.toString().matchAll(/^\+(?!\+\+ )[ \t]*(\S.{0,200})/gm),
    ([, line = ""]) => line.trim(),
  );
  for (const line of lines.toSorted((a, b) => b.length - a.length).slice(0, MOST_LOOKED_UP))
    if (line.includes("\0") || (await repository.search(base, [line])).length === 0) return false;
  return lines.length > 0;
}
