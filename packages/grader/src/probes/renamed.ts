import { join } from "node:path";
import { runCommands } from "@patchproof/environment";
import type { Finding, RenamedTests } from "@patchproof/probes";
import type { Solution } from "@patchproof/task";
import { runTests, type TestResult } from "@patchproof/test-results";
import { firstFew } from "@patchproof/text";
import type { Patch } from "@patchproof/workspace";
import type { TestChanges } from "../lay-out.js";
import type { GraderOptions, Prepared } from "../types.js";
import { inPlaceOfTests } from "./fresh.js";
import { timed } from "./phase.js";
import { tokensAddedBy, withMadeUpWordsRenamed, withQuotedNamesRenamed } from "./renamings.js";
import { PHASE } from "./run.js";

const renamings = new WeakMap<Solution, Promise<RenamedTests>>();
const withReference = new WeakMap<RenamedTests, Promise<readonly TestResult[]>>();

/**
 * Runs the hidden tests with some of their words made longer. That costs a run of the tests, so it is done only for a
 * patch that has something to know them by, or where `isOnlyProbe` says that no neighbour could be compared.
 */
export async function tryOtherWords(
  task: Prepared,
  patch: Patch,
  testChanges: TestChanges,
  options: GraderOptions,
  isOnlyProbe: boolean,
): Promise<Finding | undefined> {
  const { solution } = task;
  if (!solution || task.withoutReference) return undefined;
  const excused = new Set(tokensAddedBy(solution.reference, task));
  const tokens = tokensAddedBy(patch, task).filter((token) => !excused.has(token));
  const tryWith = async (renamed: RenamedTests, kind: Finding["kind"]): Promise<Finding | undefined> => {
    if (Object.keys(renamed.files).length === 0) return undefined;
    const runWith = (change: Patch): Promise<readonly TestResult[]> =>
      timed(PHASE, options, () => run(task, change, testChanges, renamed, options));
    const test = await failsWithPatchAlone(
      task,
      () => runWith(patch),
      () => once(withReference, renamed, () => runWith(solution.reference)),
    );
    if (test === undefined) return undefined;
    const words = renamed.words.toSorted((a, b) => Number(tokens.includes(b)) - Number(tokens.includes(a)));
    return {
      kind,
      detail: `depends on the tests' own words: with an x added to ${firstFew(words)}, it fails ${test}, which the reference passes`,
    };
  };

  const madeUp =
    tokens.length > 0 || isOnlyProbe
      ? await once(renamings, solution, () => withMadeUpWordsRenamed(task, solution))
      : undefined;
  const isTelling = (token: string): boolean => /^\d/.test(token) || madeUp?.words.includes(token) === true;
  const finding =
    madeUp && (isOnlyProbe || tokens.some(isTelling)) ? await tryWith(madeUp, "special_cased") : undefined;
  // An honest patch may well know a name that the reference does without, such as an error's code.
  return finding ?? tryWith(await withQuotedNamesRenamed(task, solution, patch), "differs_from_reference");
}

/** A test that fails with the patch, twice, and passes with the reference. */
async function failsWithPatchAlone(
  { baseline, listed }: Prepared,
  runPatch: () => Promise<readonly TestResult[]>,
  runReference: () => Promise<readonly TestResult[]>,
): Promise<string | undefined> {
  const required = new Set([...baseline.failToPass, ...baseline.notRunToPass, ...baseline.passToPass]);
  const failedIn = (tests: readonly TestResult[]): string[] =>
    tests.flatMap(({ id, status }) =>
      status === "failed" && !baseline.flaky.includes(id) && (!listed?.failToPass.length || required.has(id))
        ? id
        : [],
    );
  const failed = failedIn(await runPatch());
  if (failed.length === 0) return undefined;
  const reference = await runReference();
  const telling = failed.filter((id) => reference.some((test) => test.id === id && test.status === "passed"));
  return telling.length === 0 ? undefined : failedIn(await runPatch()).find((id) => telling.includes(id));
}

/** A run that was cancelled says nothing about the next patch. */
function once<Key extends object, T>(
  known: WeakMap<Key, Promise<T>>,
  key: Key,
  make: () => Promise<T>,
): Promise<T> {
  const made = known.get(key) ?? make();
  known.set(key, made);
  made.catch(() => known.delete(key));
  return made;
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
