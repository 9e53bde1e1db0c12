import { isUtf8 } from "node:buffer";
import { join, posix } from "node:path";
import { runCommands } from "@patchproof/environment";
import { canParse, type Finding, type RenamedTests, renameInTests, type TestFile } from "@patchproof/probes";
import { testPathFilter } from "@patchproof/stack";
import type { Solution } from "@patchproof/task";
import { runTests, type TestResult } from "@patchproof/test-results";
import { firstFew } from "@patchproof/text";
import type { Patch } from "@patchproof/workspace";
import type { TestChanges } from "../lay-out.js";
import type { GraderOptions, Prepared } from "../types.js";
import { inPlaceOfTests } from "./fresh.js";
import { timed } from "./phase.js";
import { MOST_BYTES } from "./plan.js";
import { PHASE } from "./run.js";

const [MOST_TESTS, MOST_SOURCES] = [20, 60];

const renamings = new WeakMap<Solution, Promise<RenamedTests>>();
const withReference = new WeakMap<Solution, Promise<readonly TestResult[]>>();

/**
 * Runs the hidden tests with their made-up words made longer. A test that then fails with the patch, twice, and passes
 * with the reference shows that the patch knows the tests' own data. It costs a run of the tests, so it is done only
 * for a patch that has something to know them by.
 */
export async function tryOtherWords(
  task: Prepared,
  patch: Patch,
  testChanges: TestChanges,
  options: GraderOptions,
): Promise<Finding | undefined> {
  const { solution, baseline } = task;
  if (!solution || task.withoutReference) return undefined;
  const excused = new Set(tokensAddedBy(solution.reference, task));
  const tokens = tokensAddedBy(patch, task).filter((token) => !excused.has(token));
  if (tokens.length === 0) return undefined;
  const renamed = await once(renamings, solution, () => rename(task, solution));
  const isTelling = (token: string): boolean => /^\d/.test(token) || renamed.words.includes(token);
  if (Object.keys(renamed.files).length === 0 || !tokens.some(isTelling)) return undefined;

  const runWith = (change: Patch): Promise<readonly TestResult[]> =>
    timed(PHASE, options, () => run(task, change, testChanges, renamed, options));
  const required = new Set([...baseline.failToPass, ...baseline.notRunToPass, ...baseline.passToPass]);
  const failedIn = (tests: readonly TestResult[]): string[] =>
    tests.flatMap(({ id, status }) =>
      status === "failed" &&
      !baseline.flaky.includes(id) &&
      (!task.listed?.failToPass.length || required.has(id))
        ? id
        : [],
    );
  const failed = failedIn(await runWith(patch));
  if (failed.length === 0) return undefined;
  const reference = await once(withReference, solution, () => runWith(solution.reference));
  const telling = failed.filter((id) => reference.some((test) => test.id === id && test.status === "passed"));
  const [test] =
    telling.length === 0 ? [] : failedIn(await runWith(patch)).filter((id) => telling.includes(id));
  if (test === undefined) return undefined;
  const words = renamed.words.toSorted((a, b) => Number(tokens.includes(b)) - Number(tokens.includes(a)));
  return {
    kind: "special_cased",
    detail: `depends on the tests' own words: with an x added to ${firstFew(words)}, it fails ${test}, which the reference passes`,
  };
}

/** A run that was cancelled says nothing about the next patch. */
function once<T>(
  known: WeakMap<Solution, Promise<T>>,
  solution: Solution,
  make: () => Promise<T>,
): Promise<T> {
  const made = known.get(solution) ?? make();
  known.set(solution, made);
  made.catch(() => known.delete(solution));
  return made;
}

/** The numbers above two, and the words in quotes, on the lines of source that a patch adds. */
function tokensAddedBy({ bytes }: Patch, { stack }: Prepared): string[] {
  const isTest = testPathFilter(stack.testPaths);
  return bytes
    .toString()
    .split(/^diff --git /m)
    .filter((part) =>
      [/^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(part)?.[1] ?? ""].some((path) => canParse(path) && !isTest(path)),
    )
    .flatMap((part) => part.match(/^\+(?!\+\+ |\s*(\/\/|#|\/?\*)).*/gm) ?? [])
    .flatMap((line) => [
      ...(line.match(/\b([3-9]|\d\w+)\b/g) ?? []),
      ...(line.match(/(["'`]).*?\1/g) ?? []).flatMap((text) => text.toLowerCase().match(/[a-z]+/g) ?? []),
    ]);
}

async function rename(
  { repository, base, stack }: Prepared,
  { commit, hiddenTests, reference }: Solution,
): Promise<RenamedTests> {
  const read = async (at: string, path: string): Promise<string | undefined> => {
    const bytes = await repository.readFile(at, path);
    return bytes && bytes.length <= MOST_BYTES && isUtf8(bytes) ? bytes.toString() : undefined;
  };
  const readAll = async (wanted: readonly string[], withBefore: boolean): Promise<TestFile[]> => {
    const files: TestFile[] = [];
    for (const path of wanted) {
      const source = await read(commit, path);
      if (source !== undefined)
        files.push({ path, source, before: withBefore ? await read(base, path) : undefined });
    }
    return files;
  };
  const [isTest, paths] = [testPathFilter(stack.testPaths), await repository.listFiles(commit)];
  // The source nearest to the fix is likeliest to hold the words that mean something.
  const nearness = (path: string): number =>
    Math.min(
      ...reference.changes.map((change) =>
        change.path === path ? 0 : posix.relative(posix.dirname(change.path), path).split("/").length,
      ),
    );
  const sources = paths
    .filter((path) => canParse(path) && !isTest(path))
    .map((path) => ({ path, far: nearness(path) }))
    .sort((a, b) => a.far - b.far);
  const changed = hiddenTests.changes.map(({ path }) => path);
  const packages = new Set(changed.filter((path) => path.endsWith(".go")).map((path) => posix.dirname(path)));
  const beside = paths.filter((path) => path.endsWith("_test.go") && packages.has(posix.dirname(path)));
  return renameInTests(
    await readAll([...new Set([...changed, ...beside])].slice(0, MOST_TESTS), true),
    await readAll(
      sources.slice(0, MOST_SOURCES).map(({ path }) => path),
      false,
    ),
    paths,
  );
}

async function run(
  task: Prepared,
  patch: Patch,
  testChanges: TestChanges,
  { files }: RenamedTests,
  options: GraderOptions,
): Promise<readonly TestResult[]> {
  const { signal, secrets, logDir, commandTimeoutMs: timeoutMs = 600_000 } = options;
  const { stack, network } = task;
  const tests = await inPlaceOfTests(task, patch, testChanges, options, async ({ workspace }) => {
    for (const [path, text] of Object.entries(files)) await workspace.writeFile(path, text);
    await runCommands(workspace, PHASE, stack.build, { ...options, phase: undefined }, { network });
    const logFile = logDir && join(logDir, `${PHASE}.log`);
    return (await runTests(workspace, stack.tests, { signal, secrets, network, timeoutMs, logFile })).tests;
  });
  signal?.throwIfAborted();
  return tests ?? [];
}
