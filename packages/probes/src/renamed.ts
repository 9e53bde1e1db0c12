import { posix } from "node:path";
import { LANGUAGES } from "./languages/index.js";
import { contentOf, literalsIn, WORDS } from "./literals.js";
import type { TestFile } from "./plan/types.js";
import { type Edit, render, replace } from "./syntax/edits.js";
import { ancestors, descendants, field, type Node } from "./syntax/nodes.js";
import { withPlainLineEnds, withTree } from "./syntax/parse.js";

/** Names that a test file declares for its own data. */
const DECLARATIONS = ["type_spec", "field_declaration", "struct_item"];
const NAMES = [
  "identifier",
  "type_identifier",
  "field_identifier",
  "property_identifier",
  "shorthand_property_identifier",
];
const IMPORT = /^(import_|use_declaration)/;
/** A shorter name, such as a loop's counter, is no word that the source looks for, and may mean several things. */
const SHORTEST_NAME = 4;

/** Formats that a text may be in, such as JSON or a URL, give these their meaning. */
const KEYWORDS = ["true", "false", "null", "none", "nil", "nan", "inf", "infinity", "http", "https", "utf"];

/** The tests with other words in place of those that the source has no reason to know. */
export interface RenamedTests {
  readonly words: readonly string[];
  /** The new text of each file that changes. */
  readonly files: Readonly<Record<string, string>>;
}

/**
 * Makes each made-up word of the new tests longer, wherever it stands: in inputs, in what is expected, in files of data
 * and in the names of the tests' own types. A fix should not notice. `paths` are all files, whose names have to stay.
 */
export async function renameInTests(
  tests: readonly TestFile[],
  sources: readonly Pick<TestFile, "path" | "source">[],
  paths: readonly string[],
): Promise<RenamedTests> {
  const known = new Set(KEYWORDS);
  for (const { path, source } of sources)
    for (const word of (await withTree(path, source, wordsOfSource)) ?? []) known.add(word);
  const fileNames = new Set(paths.map((path) => posix.basename(path)));
  // In Go, the test files of one folder share their names.
  const declared = new Set<string>();
  for (const { path, source } of tests)
    for (const name of (await withTree(path, source, declaredIn)) ?? []) declared.add(name);
  const found = new Set<string>();
  for (const { path, source, before = "" } of tests) {
    const old = new Set(
      withPlainLineEnds(before)
        .split("\n")
        .map((line) => line.trim()),
    );
    const lines = withPlainLineEnds(source).split("\n");
    const isNew = (line = ""): boolean => !old.has(line.trim());
    const texts = await withTree(path, source, (root, language) =>
      renamable(root, fileNames, declared)
        .filter(
          (node) =>
            isNew(lines[node.startPosition.row]) &&
            (NAMES.includes(node.type) ||
              LANGUAGES[language].isInput(node) ||
              LANGUAGES[language].isAnnotation?.(node)),
        )
        .filter((node) => node.type !== "property_identifier")
        .map(({ text }) => contentOf(text)),
    );
    for (const word of (texts ?? lines.filter(isNew)).flatMap(wordsIn)) if (!known.has(word)) found.add(word);
  }

  const lengthen = (text: string): string =>
    text.replace(WORDS, (whole, word?: string) =>
      word && found.has(word.toLowerCase()) ? word + (/[A-Z]$/.test(word) ? "X" : "x") : whole,
    );
  const inContent = (node: Node): Edit =>
    replace(
      node,
      node.text.replace(/^[a-zA-Z]*#*["'`]|[^]+/g, (part, at: number) =>
        at === 0 && /["'`]$/.test(part) ? part : lengthen(part),
      ),
    );
  const files: Record<string, string> = {};
  for (const { path, source } of tests) {
    const whole = (root: Node, _: unknown, text: string): string =>
      render(
        text,
        { startIndex: 0, endIndex: text.length },
        renamable(root, fileNames, declared).map(inContent),
      );
    const renamed = (await withTree(path, source, whole)) ?? lengthen(source);
    if (withPlainLineEnds(renamed) !== withPlainLineEnds(source)) files[path] = renamed;
  }
  return { words: [...found], files };
}

function wordsIn(text: string): string[] {
  return Array.from(text.matchAll(WORDS), ([, word = ""]) => word.toLowerCase()).filter((word) =>
    /^[a-z]/.test(word),
  );
}

/** Comments and docstrings are left out, since they often quote an example. */
function wordsOfSource(root: Node): string[] {
  const texts = [
    ...literalsIn(root).filter(({ parent }) => parent?.type !== "expression_statement"),
    ...descendants(root, "regex"),
  ];
  return [
    ...texts.flatMap(({ text }) => wordsIn(contentOf(text))),
    ...descendants(root, ...NAMES).flatMap(({ text }) =>
      wordsIn(text).filter(({ length }) => length >= SHORTEST_NAME),
    ),
  ];
}

function declaredIn(root: Node): string[] {
  return descendants(root, ...DECLARATIONS)
    .flatMap((node) => field(node, "name")?.text ?? [])
    .filter(({ length }) => length >= SHORTEST_NAME);
}

/** The texts that name no file or module, the keys of objects, and each use of a name that the tests declare for their data. */
function renamable(root: Node, fileNames: ReadonlySet<string>, declared: ReadonlySet<string>): Node[] {
  const keys = descendants(root, "pair")
    .flatMap((pair) => field(pair, "key") ?? [])
    .filter(({ type }) => type === "property_identifier");
  const ownKeys = new Set(keys.map(({ text }) => text));
  const texts = literalsIn(root).filter(
    (node) =>
      contentOf(node.text) !== node.text &&
      !fileNames.has(posix.basename(contentOf(node.text))) &&
      !/^(require|import)\(/.test(node.parent?.parent?.text ?? "") &&
      !ancestors(node).some(({ type }) => IMPORT.test(type)),
  );
  const names = descendants(root, ...NAMES).filter(
    ({ type, text, parent }) =>
      (declared.has(text) && parent?.type !== "qualified_type") ||
      (type === "property_identifier" && ownKeys.has(text)),
  );
  return [...texts, ...names];
}
