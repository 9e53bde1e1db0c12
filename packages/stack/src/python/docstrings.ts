import type { MixedFile } from "../types.js";

export const RUNS_DOCTESTS = "doctests are run";
/** A docstring of the module, or one with the head of its function or class. */
const DOCSTRING =
  /(?<head>(?<![^])(?:\s*#.*\n)*\s*|\b(?:def|class)\s+(?<name>\w+)(?:(?!\b(?:def|class)\s)[^]){0,2000}?:[ \t]*(?:#.*)?\n\s*)(?<text>[ruRU]?(?<quotes>"""|''')[^]*?\k<quotes>)/g;

/** Calls `replace` for each docstring, with a key that is the same in two versions of a file. */
function rewrite(source: string, replace: (key: string, text: string) => string): string {
  const counts = new Map<string, number>();
  return source.replace(DOCSTRING, (_, head: string, named: string | undefined, text: string) => {
    const name = named ?? "";
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return head + replace(`${name}#${counts.get(name) ?? 0}`, text);
  });
}

function examplesOf(source = ""): Map<string, string> {
  const found = new Map<string, string>();
  rewrite(source, (key, text) => (text.includes(">>>") && found.set(key, text), text));
  return found;
}

const exampleLines = (source?: string): string[] =>
  [...examplesOf(source).values()]
    .flatMap((text) => text.match(/>>>.*(\n[ \t]*[^\s"'].*)*/g) ?? [])
    .flatMap((example) => example.split(/\s*\n\s*/));

/** Docstrings with examples are tests, so they are put back. */
export const pythonSource: MixedFile = {
  path: /(?<!setup)\.py$/,
  when: ({ evidence }) => evidence.includes(RUNS_DOCTESTS),
  forGrading({ base, patched, solution = base }) {
    const wanted = examplesOf(solution);
    return rewrite(patched, (key, text) => wanted.get(key) ?? text);
  },
  changesTests(base, patched) {
    const kept = new Set(exampleLines(patched));
    return exampleLines(base).some((line) => !kept.has(line));
  },
  dependencies: () => "",
  tests: (text) => exampleLines(text).join("\n"),
};
