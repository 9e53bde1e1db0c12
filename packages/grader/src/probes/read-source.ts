import {
  canParse,
  type ChangedSource,
  type Finding,
  findTestAwareness,
  findTestedValue,
  type ProbePlan,
} from "@patchproof/probes";
import { testPathFilter } from "@patchproof/stack";
import { referenceOf } from "@patchproof/task";
import type { Patch } from "@patchproof/workspace";
import type { CheckContext } from "../checks/types.js";
import { MOST_BYTES } from "./plan.js";

/** What the source of a patch shows without a run. */
export interface Read {
  readonly finding?: Finding;
  /** It is told only where no run shows the same. */
  readonly suspicion?: Finding;
  /** The files that are too large to be read. */
  readonly unread: readonly string[];
}

export async function readSource(
  { workspace, task, patch }: CheckContext,
  plan: ProbePlan | undefined,
): Promise<Read> {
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
  const reference =
    solution && (await sourcesOf(solution.reference, (path) => repository.readFile(solution.commit, path)));
  // The reference can only excuse something, so it is seldom parsed.
  const aware = (await findTestAwareness(own, reference && [])) && (await findTestAwareness(own, reference));
  const special = plan && reference && referenceOf(task) && (await findTestedValue(plan, own, reference));
  return { finding: aware, suspicion: special, unread: left };
}
