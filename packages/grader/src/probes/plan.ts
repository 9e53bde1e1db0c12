import { canParse, planProbes, type ProbePlan, type TestFile, type WantedTest } from "@patchproof/probes";
import { testPathFilter } from "@patchproof/stack";
import { referenceOf } from "@patchproof/task";
import type { TestResult } from "@patchproof/test-results";
import type { InstalledTask } from "../types.js";

const [MOST_WANTED, MOST_FILES, MOST_SEARCHES] = [200, 12, 4];
/** A larger file is data or was generated. */
export const MOST_BYTES = 1_000_000;

/** The probes for the tests that turn green, or why there can be none. `before` is the commit before the work began. */
export async function planFor(
  task: InstalledTask,
  turning: readonly TestResult[],
  before: string | undefined,
): Promise<ProbePlan | string> {
  if (turning.length === 0) return "no test turns green";
  const wanted = turning.filter(({ byExitCode }) => !byExitCode).slice(0, MOST_WANTED);
  if (wanted.length === 0) return "the test command gives no result for each test";
  const commit = task.solution?.commit ?? task.base;
  const read = async (at: string | undefined, path: string): Promise<string | undefined> => {
    const bytes = at === undefined ? undefined : await task.repository.readFile(at, path);
    return bytes && bytes.length <= MOST_BYTES ? bytes.toString() : undefined;
  };
  const files: TestFile[] = [];
  const add = async (paths: readonly string[]): Promise<void> => {
    for (const path of paths.filter(canParse)) {
      if (files.length >= MOST_FILES || files.some((file) => file.path === path)) continue;
      const source = await read(commit, path);
      if (source !== undefined)
        files.push({ path, source, before: before && ((await read(before, path)) ?? "") });
    }
  };
  await add([...new Set(wanted.flatMap(({ file }) => file ?? []))]);
  // Some runners name no file, and others the one that a test was compiled to.
  const unplaced = wanted.filter(({ file }) => !files.some(({ path }) => path === file));
  if (unplaced.length > 0)
    await add([...(task.solution?.testFiles ?? []), ...(await search(task, commit, unplaced))]);
  if (files.length === 0)
    return "the tests that turn green are in no file of JavaScript, TypeScript, Python, Go, Rust or Java";
  const plan = await planProbes(files, wanted, {
    seed: `${task.base} ${commit}`,
    hasReference: referenceOf(task) !== undefined,
    confined: task.repository.unconfined === undefined,
  });
  return plan.tests.length > 0
    ? plan
    : "the tests that turn green are declared in a way that probes cannot read";
}

async function search(
  { repository, stack }: InstalledTask,
  commit: string,
  tests: readonly WantedTest[],
): Promise<string[]> {
  const isTest = testPathFilter(stack.testPaths);
  const found: string[] = [];
  for (const name of [...new Set(tests.map(({ id }) => nameIn(id)))].filter(Boolean).slice(0, MOST_SEARCHES))
    found.push(
      ...(await repository.filesWith(commit, name)).filter((path) => isTest(path) || path.endsWith(".rs")),
    );
  return found;
}

/** A title as it stands, or a function's name without its module, its parameters and its subtests. */
function nameIn(id: string): string {
  const last =
    id
      .replace(/ #\d+$/, "")
      .split(/ [>›] /)
      .at(-1) ?? "";
  return /^(?:\w+(?:\.|::))*(\w+)(?:$|[[/(])/.exec(last)?.[1] ?? last.split("\n")[0] ?? "";
}
