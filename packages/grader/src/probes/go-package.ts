import { posix } from "node:path";
import type { TestStep } from "@patchproof/test-results";

/** Texts and comments come first, so that what they hold is no declaration. */
const DECLARATION =
  /`[^`]*`|(["'])(?:\\.|(?!\1)[^\\\n])*\1|\/\/.*|\/\*[^]*?\*\/|^func ((?:Test|Benchmark|Fuzz)\w*)(?=\(\w+ \*testing\.[TBF]\))/gm;
const MENTION = /(?<!func |\/\/ )\b(?:Test|Benchmark|Fuzz)\w*/g;

/** The files of tests that Go compiles together with the probed ones. */
export function compiledWith(probed: readonly string[], all: readonly string[]): string[] {
  const folders = new Set(probed.filter(isGoTest).map((file) => posix.dirname(file)));
  return all.filter((file) => isGoTest(file) && folders.has(posix.dirname(file)));
}

export function isGoTest(file: string): boolean {
  return file.endsWith("_test.go");
}

/**
 * Go compiles every test of a package in order to run one, but makes no code for a function named `_`. A test keeps
 * its name if other code mentions it, as one does that starts itself in a new process.
 */
export function withOnlyTests(
  names: readonly string[],
  sources: ReadonlyMap<string, string>,
): Map<string, string> {
  const kept = new Set([...names, ...[...sources.values()].flatMap((source) => source.match(MENTION) ?? [])]);
  const rename = (source: string): string =>
    source.replace(DECLARATION, (whole, _, name?: string) =>
      name === undefined || kept.has(name) ? whole : "func _",
    );
  return new Map([...sources].map(([file, source]) => [file, isGoTest(file) ? rename(source) : source]));
}

/**
 * Leaves out inlining and debugging data, which take a quarter of the compiler's time. Tests that count allocations
 * depend on inlining, and those outside their package would lose the build of it that is already there.
 */
export function withQuickCompile(steps: readonly TestStep[], probed: readonly string[]): readonly TestStep[] {
  if (probed.some((source) => /^package \w+_test\b|AllocsPer|MemStats/m.test(source))) return steps;
  // The command's own flags come later, and so win.
  return steps.map((step) =>
    step.runner === "go test"
      ? { ...step, words: step.words.toSpliced(2, 0, "'-gcflags=-l -dwarf=false'") }
      : step,
  );
}
