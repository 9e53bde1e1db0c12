import { LANGUAGES } from "../languages/index.js";
import { camelCase } from "../languages/shared.js";
import { seeded, shuffled } from "../random.js";
import { withPlainLineEnds, withTree } from "../syntax/parse.js";
import { type Candidate, candidatesIn, type ReadFile } from "./choose.js";
import { withHelpersInlined } from "./inline.js";
import { nameSupply } from "./names.js";
import { rewrite } from "./rewrite.js";
import type { ProbePlan, RewrittenTest, TestFile, WantedTest } from "./types.js";

/** These keep a run of the probes far shorter than one of the tests. Three times as many far neighbours are tried on the reference. */
const [MOST_SUBJECTS, MOST_TWINS, MOST_NEIGHBOURS, MOST_NEIGHBOURS_EACH] = [3, 6, 36, 20];

export interface PlanOptions {
  /** The same seed gives the same probes. */
  readonly seed: string;
  /** Whether each twin will be tried on a reference patch. If not, only those are made that have to fail by their form. */
  readonly hasReference: boolean;
  /** Whether the probes run in a sandbox. Only there do they turn switches, drop settings and pass negative numbers. */
  readonly confined?: boolean;
}

/** Chooses among the wanted tests, and writes their twins and neighbours. It runs nothing. */
export async function planProbes(
  files: readonly TestFile[],
  wanted: readonly WantedTest[],
  { seed, hasReference, confined = false }: PlanOptions,
): Promise<ProbePlan> {
  const random = seeded(seed);
  const paths = new Set(files.map(({ path }) => path));
  const inFile = async <T>(
    { path, source, before }: TestFile,
    work: (found: Candidate[], file: ReadFile) => T[],
  ): Promise<T[] | undefined> => {
    const { text: speltOut, asWritten } = await withHelpersInlined(path, source);
    return withTree(path, speltOut, (root, language, text) => {
      const earlier = before === undefined ? undefined : withPlainLineEnds(before);
      const file = {
        path,
        source: text,
        language: LANGUAGES[language],
        isNew: (part: string) => earlier?.includes(part) === false,
        asWritten,
      };
      const own = wanted.filter(
        (test) => test.file === undefined || test.file === path || !paths.has(test.file),
      );
      return work(candidatesIn(root, file, own), file);
    });
  };

  const scored: { file: TestFile; index: number; score: number }[] = [];
  for (const file of files)
    scored.push(
      ...((await inFile(file, (found) => found.map(({ score }, index) => ({ file, index, score })))) ?? []),
    );
  const chosen = shuffled(scored, random)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SUBJECTS);

  let keys = 0;
  const terms = {
    random,
    nextKey: () => `${keys++}`,
    mostTwins: Math.floor(MOST_TWINS / chosen.length),
    mostNeighbours: Math.min(MOST_NEIGHBOURS_EACH, Math.floor(MOST_NEIGHBOURS / chosen.length)),
    hasReference,
    confined,
  };
  const parts: ReturnType<typeof rewrite>[] = [];
  for (const file of new Set(chosen.map((each) => each.file))) {
    const nextName = nameSupply(file.source, random);
    // Go's files share one scope, so the name must not come up in another.
    const recorder = `with${camelCase(nextName())}${keys}`;
    const isChosen = (_: Candidate, index: number): boolean =>
      chosen.some((each) => each.file === file && each.index === index);
    const written = await inFile(file, (found, read) =>
      found.filter(isChosen).map((candidate) => rewrite(candidate, read, { ...terms, nextName, recorder })),
    );
    parts.push(...(written ?? []));
  }
  const tests = joinRows(parts.map(({ test }) => test));
  const kept = new Set(tests.flatMap(({ copies, standIn }) => [...copies, standIn].map((copy) => copy?.key)));
  return {
    tests,
    twins: parts.flatMap(({ twins }) => twins).filter(({ key }) => kept.has(key)),
    subjects: parts.map(({ subject }) => subject),
  };
}

/** Rows of one table share their test, which has room for one stand-in. */
function joinRows(tests: readonly RewrittenTest[]): RewrittenTest[] {
  const joined = new Map<string, RewrittenTest>();
  for (const test of tests) {
    const place = JSON.stringify([test.file, test.original, test.occurrence]);
    joined.set(place, { ...test, copies: [...(joined.get(place)?.copies ?? []), ...test.copies] });
  }
  return [...joined.values()];
}
