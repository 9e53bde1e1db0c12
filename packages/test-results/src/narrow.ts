import { posix } from "node:path";
import { quoteWord } from "@patchproof/command-runner";
import picomatch from "picomatch";
import { valueOf, withFlags, withoutFlags } from "./step.js";
import type { TestStep } from "./types.js";

/** Some of a repository's tests. */
export interface TestSelection {
  /** From the repository's root. */
  readonly files: readonly string[];
  /** Where they are known: what the names of the tests' functions begin with. */
  readonly names?: readonly string[];
}

type Narrowing = (words: readonly string[], selection: TestSelection) => string[];

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;

/** By runner: the files that it can run, and how it is told to run no others. */
const NARROWINGS: Readonly<Record<string, readonly [RegExp, Narrowing]>> = {
  ...Object.fromEntries(
    ["vitest", "jest", "mocha", "ava", "node-tap", "node:test", "tape", "bun:test"].map((name) => [
      name,
      [JAVASCRIPT, byPaths],
    ]),
  ),
  pytest: [
    /\.py$/,
    // Tests are named where many are meant to fail, and a full traceback takes far longer than such a test.
    (words, only) =>
      withFlags(
        byPaths(words, only),
        only.names ? ["--tb=line", "-k", quoteWord(only.names.join(" or "))] : [],
      ),
  ],
  unittest: [
    /\.py$/,
    (words, { names = [] }) =>
      withFlags(
        words,
        names.flatMap((name) => ["-k", quoteWord(name)]),
      ),
  ],
  "go test": [
    /\.go$/,
    (words, { files, names = [] }) => [
      ...withoutFlags(words, /^$/, /^--?run$/).filter((word) => !/^\.(\/|$)/.test(valueOf(word))),
      quoteWord(`-run=^(${names.join("|")})`),
      ...new Set(files.map((file) => quoteWord(`./${posix.dirname(file)}`))),
    ],
  ],
  // Examples in the documentation are each compiled on their own.
  "cargo test": [/\.rs$/, (words) => withFlags(words, ["--tests"])],
};

/**
 * Steps that run these tests, and as few others as their runners allow. It goes by the look of the commands, so a
 * caller has to see whether the tests did run, and take the whole steps if not.
 */
export function narrowSteps(steps: readonly TestStep[], { files, names }: TestSelection): TestStep[] {
  return steps.flatMap((step) => {
    const [runs = /./, narrow] = NARROWINGS[step.runner] ?? [];
    const own = files
      .map((file) => posix.relative(step.cwd ?? ".", file))
      .filter((file) => runs.test(file) && !file.startsWith("../"));
    if (own.length === 0) return [];
    return narrow ? { ...step, words: narrow(step.words, { files: own, names }) } : step;
  });
}

/** The files take the place of the folders and patterns that hold them, and of other test files. */
function byPaths([program = "", ...args]: readonly string[], { files }: TestSelection): string[] {
  const holds = (word: string, file: string): boolean => {
    const path = posix.normalize(valueOf(word) || "-").replace(/\/$/, "");
    return path === "." || `${file}/`.startsWith(`${path}/`) || picomatch.isMatch(file, path);
  };
  const isValue = (i: number): boolean =>
    /^(--(dir|root|rootdir|rootDir|cov|project|spec|ignore|exclude)|-[Pcr])$/.test(args[i - 1] ?? "");
  const kept = args.filter((word, i) => isValue(i) || !files.some((file) => holds(word, file)));
  return [program, ...kept, ...files.map((file) => quoteWord(file.startsWith("-") ? `./${file}` : file))];
}
