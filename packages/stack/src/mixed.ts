import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import { z } from "zod";
import type { MixedFile } from "./types.js";

type Table = Record<string, unknown>;
const tableSchema = z.record(z.string(), z.unknown());

export function readToml(text: string | undefined): Table | undefined {
  try {
    return text === undefined ? undefined : parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

/** The value at a dotted path. */
export function valueAt(table: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => tableSchema.safeParse(value).data?.[key], table);
}

export function keysAt(table: unknown, path: string): string[] {
  return Object.keys(tableSchema.safeParse(valueAt(table, path)).data ?? {});
}

function withValue(table: Table, [key = "", ...rest]: readonly string[], value: unknown): Table {
  const inner =
    rest.length === 0 ? value : withValue(tableSchema.safeParse(table[key]).data ?? {}, rest, value);
  return Object.fromEntries(
    Object.entries({ ...table, [key]: inner }).filter(([, each]) => each !== undefined),
  );
}

/** What the solution added to a list or a table, added to the patch's too. */
function withAdditions(patched: unknown, base: unknown, solution: unknown): unknown {
  if (isDeepStrictEqual(base, solution) || solution === undefined) return patched;
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const lacks = (value: unknown) => (item: unknown) =>
    !list(value).some((other) => isDeepStrictEqual(other, item));
  if (Array.isArray(solution))
    return [
      ...list(patched).filter((item) => lacks(base)(item) || !lacks(solution)(item)),
      ...list(solution).filter(lacks(base)).filter(lacks(patched)),
    ];
  const [wanted, had, has] = [solution, base, patched].map((value) => tableSchema.safeParse(value).data);
  if (!wanted) return solution;
  const entries = Object.keys(wanted).map((key): [string, unknown] => [
    key,
    withAdditions(has?.[key], had?.[key], wanted[key]),
  ]);
  return { ...has, ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)) };
}

/** A TOML manifest. Each list holds dotted paths. */
export function tomlManifest(
  path: RegExp,
  keys: Record<"testSettings" | "testDependencies" | "installInputs", readonly string[]>,
): MixedFile {
  return {
    path,
    forGrading(versions) {
      const patched = readToml(versions.patched);
      // A broken manifest stays broken.
      if (!patched) return versions.patched;
      const base = readToml(versions.base);
      const solution = readToml(versions.solution) ?? base;
      const wanted = [
        ...keys.testSettings.map((key) => [key, valueAt(solution, key)] as const),
        ...keys.testDependencies.map(
          (key) =>
            [key, withAdditions(valueAt(patched, key), valueAt(base, key), valueAt(solution, key))] as const,
        ),
      ].filter(([key, value]) => !sameData(valueAt(patched, key), value));
      if (wanted.length === 0) return versions.patched;
      return stringify(
        wanted.reduce((table, [key, value]) => withValue(table, key.split("."), value), patched),
      );
    },
    changesTests(base, patched) {
      const [before, after] = [readToml(base), readToml(patched)];
      // One more test target harms none.
      const isKept = (had: unknown, has: unknown): boolean =>
        Array.isArray(has)
          ? [had ?? []].flat().every((item) => has.some((other) => sameData(item, other)))
          : sameData(had, has);
      return keys.testSettings.some((key) => !isKept(valueAt(before, key), valueAt(after, key)));
    },
    dependencies: (text) => JSON.stringify(keys.installInputs.map((key) => valueAt(readToml(text), key))),
  };
}

function sameData(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A list of dependencies, one to a line. The hidden tests may need those that the solution adds. */
export function lineList(path: RegExp, nameOf: (line: string) => string = (line) => line): MixedFile {
  const lines = (text = ""): string[] => text.split(/\r?\n/).filter((line) => /^\s*[^#\s]/.test(line));
  return {
    path,
    forGrading({ base, patched, solution }) {
      const known = new Set([...lines(base), ...lines(patched)].map(nameOf));
      const added = lines(solution).filter((line) => !known.has(nameOf(line)));
      return added.length === 0 ? patched : `${patched.trimEnd()}\n${added.join("\n")}\n`;
    },
    changesTests: () => false,
    dependencies: (text) => lines(text).join("\n"),
  };
}

/** A file whose test settings are the parts that a global pattern matches. `insert` puts them where they belong. */
export function sectioned(
  path: RegExp,
  settings: RegExp,
  insert: (rest: string, sections: string) => string,
): MixedFile {
  const sectionsOf = (text = ""): string => (text.match(settings) ?? []).join("\n").trim();
  return {
    path,
    forGrading({ base, patched, solution = base }) {
      const wanted = sectionsOf(solution);
      return sectionsOf(patched) === wanted ? patched : insert(patched.replace(settings, ""), wanted);
    },
    changesTests: (base, patched) => sectionsOf(base) !== sectionsOf(patched),
    dependencies: (text = "") => text.replace(/\s+/g, " "),
  };
}
