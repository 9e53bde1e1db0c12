import { kindOfFile, type Stack, withTestFiles } from "@patchproof/stack";
import type { PathFilter, Repository } from "@patchproof/workspace";
import { findMisnamedSource } from "./misnamed-source.js";
import { type Solution, splitSolution } from "./solution.js";
import { findTestData } from "./test-data.js";

interface Commits {
  readonly base: string;
  /** The solution, if there is one. */
  readonly commit: string | undefined;
  /** The base's files. */
  readonly paths: readonly string[];
  /** What the user calls a test stays one. */
  readonly isListed: PathFilter;
}

/** Corrects what the names of files say about which are tests, by how the files are used, and splits the solution so. */
export async function settleTestPaths(
  repository: Repository,
  { base, commit, paths, isListed }: Commits,
  byName: Stack,
): Promise<{ stack: Stack; solution?: Solution }> {
  const split = async (stack: Stack): Promise<Solution | undefined> =>
    commit === undefined ? undefined : splitSolution(repository, base, commit, stack);
  const first = await split(byName);
  const changed = first?.hiddenTests.changes ?? [];
  const deleted = new Set(changed.filter(({ status }) => status === "deleted").map(({ path }) => path));
  const touched = new Set(changed.map(({ path }) => path));
  const present = [...new Set([...paths, ...touched])].filter(
    (path) => !deleted.has(path) && !isListed(path),
  );
  const source = await findMisnamedSource(repository, commit ?? base, byName, present, touched);

  const rest = first?.reference.changes ?? [];
  const found = new Set(await findTestData(repository, commit ?? base, byName, rest));
  // Where the solution changes nothing else, that data is the task itself.
  const hasOther =
    source.some((path) => touched.has(path)) ||
    rest.some(({ path }) => !found.has(path) && kindOfFile(byName, path) !== "prose");
  const data = hasOther ? [...found] : [];
  if (source.length + data.length === 0) return { stack: byName, solution: first };

  const exceptions = withTestFiles<Stack>({ ...byName, testPaths: [] }, source).testPaths.map(
    (glob) => `!${glob}`,
  );
  const stack = withTestFiles({ ...byName, testPaths: [...byName.testPaths, ...exceptions] }, data);
  return { stack, solution: await split(stack) };
}
