import { posix } from "node:path";
import { kindOfFile, type Stack, testPathFilter } from "@patchproof/stack";
import type { Change, Repository } from "@patchproof/workspace";

/** Folders whose name says that they serve tests. A few repositories ship one, so the name alone does not decide. */
const FOR_TESTS =
  /(?:^|\/)([_.]*(?:(?:tests?|specs?|testing|e2e|mock)[-_.]?(?:fixtures?|data|files|assets|resources|cases|inputs|utils?|helpers?|support)|fixtures?|goldens?|snapshots|cassettes)_*)\//i;
/** Each name costs one search of the repository. Beyond this many, only the names of folders are looked for. */
const MOST_FILES = 100;

/**
 * Those of the changed files outside the test paths that only tests use, judged by which files name them at
 * `commit`. They are in a folder that is named for tests, or are new data that a test names.
 */
export async function findTestData(
  repository: Repository,
  commit: string,
  stack: Stack,
  changes: readonly Change[],
): Promise<string[]> {
  const isTest = testPathFilter(stack.testPaths);
  const isProduct = (path: string): boolean =>
    !isTest(path) && !FOR_TESTS.test(path) && kindOfFile(stack, path) !== "prose";
  const isCode = (path: string): boolean => isProduct(path) && kindOfFile(stack, path) === "source";
  const searches = new Map<string, string[]>();
  const named = async (text: string, by: (path: string) => boolean): Promise<boolean> => {
    if (!searches.has(text)) searches.set(text, await repository.filesWith(commit, text));
    return searches.get(text)?.some(by) === true;
  };

  const candidates = changes.filter(({ path, status }) => {
    return (
      !isTest(path) && (FOR_TESTS.test(path) || (status === "added" && kindOfFile(stack, path) === "data"))
    );
  });
  const found: string[] = [];
  for (const [i, { path }] of candidates.entries()) {
    const testFolder = FOR_TESTS.exec(path)?.[1];
    const folder = testFolder ?? (path.includes("/") ? posix.basename(posix.dirname(path)) : undefined);
    const file = i < MOST_FILES ? posix.parse(path) : undefined;
    if (folder !== undefined && (await named(folder, isCode))) continue;
    if (testFolder === undefined) {
      const used =
        (file && (await named(file.base, isTest))) === true ||
        (folder !== undefined && (await named(posix.dirname(path), isTest)));
      // Code may leave the ending out, and a manifest may offer the file to the package's users.
      const isOther = (other: string): boolean => other !== path && isProduct(other);
      if (!used || (file && ((await named(file.name, isCode)) || (await named(file.base, isOther)))))
        continue;
    }
    found.push(path);
  }
  return found;
}
