import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { canParse, type RenamedTests, renameInTests, type TestFile } from "@patchproof/probes";
import { testPathFilter } from "@patchproof/stack";
import type { Solution } from "@patchproof/task";
import type { Patch } from "@patchproof/workspace";
import type { Prepared } from "../types.js";
import { MOST_BYTES } from "./plan.js";

const [MOST_TESTS, MOST_SOURCES] = [20, 60];
/** What `typeof` gives, and the like. */
const KEYWORD = /^(string|number|object|function|undefined|boolean|bigint|symbol|default|true|false|null)$/;

/** The numbers above two, and the words in quotes, on the lines of source that a patch adds. */
export function tokensAddedBy(patch: Patch, task: Prepared): string[] {
  return linesAddedBy(patch, task).flatMap((line) => [
    ...(line.match(/\b([3-9]|\d\w+)\b/g) ?? []),
    ...(line.match(/(["'`]).*?\1/g) ?? []).flatMap((text) => text.toLowerCase().match(/[a-z]+/g) ?? []),
  ]);
}

/** The hidden tests, with every word that they made up made longer. */
export async function withMadeUpWordsRenamed(task: Prepared, solution: Solution): Promise<RenamedTests> {
  const tests: TestFile[] = [];
  for (const file of await readTests(task, solution))
    tests.push({ ...file, before: (await readAll(task, task.base, [file.path]))[0]?.source });
  return renameInTests(
    tests,
    await readSources(task, solution),
    await task.repository.listFiles(solution.commit),
  );
}

/**
 * The hidden tests, with each name made longer that the patch quotes and the solution's own source does not have. It is
 * renamed wherever it stands, also as an attribute or in the name of a function.
 */
export async function withQuotedNamesRenamed(
  task: Prepared,
  solution: Solution,
  patch: Patch,
): Promise<RenamedTests> {
  const everywhere = (name: string): RegExp => new RegExp(`(?<![a-zA-Z\\d])${name}(?![a-zA-Z\\d])`, "g");
  const hidden = solution.hiddenTests.bytes.toString();
  const quoted = linesAddedBy(patch, task)
    .flatMap((line) => Array.from(line.matchAll(/(["'`])([a-zA-Z]\w+)\1/g), ([, , name = ""]) => name))
    .filter((name) => !KEYWORD.test(name) && everywhere(name).test(hidden));
  if (quoted.length === 0) return { words: [], files: {} };
  const sources = await readSources(task, solution);
  const words = [...new Set(quoted)].filter(
    (name) => !sources.some(({ source }) => everywhere(name).test(source)),
  );
  const files = (words.length > 0 ? await readTests(task, solution) : []).map(
    ({ path, source }): [string, string] => [
      path,
      source.replace(everywhere(`(${words.join("|")})`), (name) => name + (/[A-Z]$/.test(name) ? "X" : "x")),
    ],
  );
  return { words, files: Object.fromEntries(files) };
}

function linesAddedBy({ bytes }: Patch, { stack }: Prepared): string[] {
  const isTest = testPathFilter(stack.testPaths);
  return bytes
    .toString()
    .split(/^diff --git /m)
    .filter((part) =>
      [/^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(part)?.[1] ?? ""].some((path) => canParse(path) && !isTest(path)),
    )
    .flatMap((part) => part.match(/^\+(?!\+\+ |\s*(\/\/|#|\/?\*)).*/gm) ?? []);
}

/** The source nearest to the fix is likeliest to hold the words that mean something. */
async function readSources(task: Prepared, { commit, reference }: Solution): Promise<TestFile[]> {
  const isTest = testPathFilter(task.stack.testPaths);
  const nearness = (path: string): number =>
    Math.min(
      ...reference.changes.map((change) =>
        change.path === path ? 0 : posix.relative(posix.dirname(change.path), path).split("/").length,
      ),
    );
  const nearest = (await task.repository.listFiles(commit))
    .filter((path) => canParse(path) && !isTest(path))
    .map((path) => ({ path, far: nearness(path) }))
    .sort((a, b) => a.far - b.far)
    .slice(0, MOST_SOURCES);
  return readAll(
    task,
    commit,
    nearest.map(({ path }) => path),
  );
}

/** In Go, the test files of one folder share their names. */
async function readTests(task: Prepared, { commit, hiddenTests }: Solution): Promise<TestFile[]> {
  const changed = hiddenTests.changes.map(({ path }) => path);
  const packages = new Set(changed.filter((path) => path.endsWith(".go")).map((path) => posix.dirname(path)));
  const beside = (await task.repository.listFiles(commit)).filter(
    (path) => path.endsWith("_test.go") && packages.has(posix.dirname(path)),
  );
  return readAll(task, commit, [...new Set([...changed, ...beside])].slice(0, MOST_TESTS));
}

async function readAll(
  { repository }: Prepared,
  commit: string,
  paths: readonly string[],
): Promise<TestFile[]> {
  const files: TestFile[] = [];
  for (const path of paths) {
    const bytes = await repository.readFile(commit, path);
    if (bytes && bytes.length <= MOST_BYTES && isUtf8(bytes)) files.push({ path, source: bytes.toString() });
  }
  return files;
}
