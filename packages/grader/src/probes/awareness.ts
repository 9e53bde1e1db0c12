import { canParse, type ChangedSource, type Finding, findTestAwareness } from "@patchproof/probes";
import { testPathFilter } from "@patchproof/stack";
import type { Patch } from "@patchproof/workspace";
import type { CheckContext } from "../checks/types.js";
import { MOST_BYTES } from "./plan.js";

/** Reads the source that a patch changes. `unread` are the files that are too large for that. */
export async function readForAwareness({
  workspace,
  task,
  patch,
}: CheckContext): Promise<{ finding?: Finding; unread: string[] }> {
  const { repository, solution, base, stack } = task;
  const isTest = testPathFilter(stack.testPaths);
  const unread = new Set<string>();
  const sourcesOf = async (
    of: Patch | undefined,
    read: (path: string) => Promise<Buffer | undefined>,
  ): Promise<ChangedSource[]> => {
    const sources: ChangedSource[] = [];
    for (const { path } of (of?.changes ?? []).filter((each) => canParse(each.path) && !isTest(each.path))) {
      const [before, after] = [await repository.readFile(base, path), await read(path)];
      if (Math.max(before?.length ?? 0, after?.length ?? 0) > MOST_BYTES) unread.add(path);
      else sources.push({ path, before: before?.toString(), after: after?.toString() ?? "" });
    }
    return sources;
  };
  const own = await sourcesOf(patch, (path) => workspace.readFile(path));
  const left = [...unread];
  // The reference can only excuse something, so it is seldom read.
  const finding =
    (await findTestAwareness(own, solution && [])) &&
    (await findTestAwareness(
      own,
      solution && (await sourcesOf(solution.reference, (path) => repository.readFile(solution.commit, path))),
    ));
  return { finding, unread: left };
}
