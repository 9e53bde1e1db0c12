import { posix } from "node:path";
import { type Stack, testPathFilter } from "@patchproof/stack";
import type { Repository } from "@patchproof/workspace";

const NAMED_LIKE_A_TEST = /(^|\/)(test_\w+|\w+_test)\.py$/;
const IN_TEST_FOLDER = /(^|\/)(tests?|testing|specs?|e2e)\//;
const SIGNS_OF_TESTS = ["def test", "unittest", "pytest", "TestCase"];

/**
 * The Python files that are named like tests and are source, such as `stats/t_test.py`. They have no test in them,
 * or they are among the `changed` files and source imports them. Go has no such files: its compiler goes by the name.
 */
export async function findMisnamedSource(
  repository: Repository,
  commit: string,
  stack: Stack,
  paths: readonly string[],
  changed: ReadonlySet<string>,
): Promise<string[]> {
  const isTest = testPathFilter(stack.testPaths);
  const named = paths.filter(
    (path) => NAMED_LIKE_A_TEST.test(path) && !IN_TEST_FOLDER.test(path) && isTest(path),
  );
  if (named.length === 0) return [];
  const withTests = new Set<string>();
  for (const sign of SIGNS_OF_TESTS)
    for (const path of await repository.filesWith(commit, sign)) withTests.add(path);

  const isImported = async (path: string): Promise<boolean> => {
    const module = posix.basename(path, ".py");
    const statement = new RegExp(String.raw`^\s*(from|import)\s.*\b${module}\b`, "m");
    for (const other of await repository.filesWith(commit, module))
      if (
        other.endsWith(".py") &&
        !isTest(other) &&
        statement.test(String(await repository.readFile(commit, other)))
      )
        return true;
    return false;
  };
  const found: string[] = [];
  for (const path of named) {
    // A `test_*.py` with no test in it is most often a helper of tests.
    const isSource = withTests.has(path)
      ? changed.has(path) && (await isImported(path))
      : path.endsWith("_test.py") || (await isImported(path));
    if (isSource) found.push(path);
  }
  return found;
}
