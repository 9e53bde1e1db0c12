import { describeError, PatchproofError, type Position } from "@patchproof/errors";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  parseDocument,
  Parser,
} from "yaml";
import { z } from "zod";
import { explainIssue, firstIssue, flattenIssues, type Path } from "./issues.js";
import { tooLarge } from "./text-file.js";
import { count, FORMAT_VERSION } from "./values.js";

const MOST_CHARACTERS = 16 * 2 ** 20;
const MOST_LEVELS = 64;
const MOST_ALIASES = 10_000;

const SYNTAX_HINTS: Record<string, string> = {
  DUPLICATE_KEY: "Remove or rename one of the two.",
  TAB_AS_INDENT: "Indent with spaces.",
  MULTIPLE_DOCS: "Remove the `---` line.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
};

/** Things that come along when text is pasted, and that the parser's own message does not name. */
const PASTED: readonly [RegExp, string][] = [
  [/^```/m, "Remove the ``` lines around the text."],
  [/^[ \w]*:?\u00a0/m, "Replace the non-breaking spaces with ordinary ones."],
  [/^\s*\/[/*]/m, "Start comments with #, also in a JSON file."],
];

/** A YAML or JSON file that remembers where each value stood. */
export class SourceFile {
  readonly file: string;
  readonly value: unknown;
  readonly #document: Document;
  readonly #lines = new LineCounter();

  constructor(file: string, text: string) {
    this.file = file;
    checkSize(file, text);
    this.#document = parseDocument(text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      merge: true,
      // An agent or a repository may be named 4.10.
      stringKeys: true,
      logLevel: "silent",
    });
    const [error] = this.#document.errors;
    if (error) {
      const hint =
        PASTED.find(([pattern]) => pattern.test(text))?.[1] ??
        SYNTAX_HINTS[error.code] ??
        "Check the indentation, brackets and quotes here and just before.";
      const message =
        error.code === "MULTIPLE_DOCS" ? "The file holds more than one document" : error.message;
      throw new PatchproofError("FILE_SYNTAX", `${message}.`, {
        hint,
        position: this.#at(error.pos[0]),
        badInput: true,
      });
    }
    try {
      this.value = this.#document.toJS({ maxAliasCount: MOST_ALIASES });
    } catch (cause) {
      if (describeError(cause).includes("alias count"))
        throw tooLarge(
          file,
          `Aliases repeat one value more than ${MOST_ALIASES} times.`,
          "Do not nest aliases of aliases.",
        );
      const hint = "Define each anchor before its aliases, and put text that starts with * in quotes.";
      throw new PatchproofError("FILE_SYNTAX", `${describeError(cause)}.`, {
        hint,
        position: { file },
        badInput: true,
      });
    }
    this.#refuseNewer();
  }

  /** A file that does not say has the first version. */
  #refuseNewer(): void {
    const found = z.object({ formatVersion: count }).safeParse(this.value).data?.formatVersion ?? 1;
    if (found > FORMAT_VERSION)
      throw this.fault(
        "FORMAT_TOO_NEW",
        ["formatVersion"],
        `This file has format version ${found}; the newest known is ${FORMAT_VERSION}.`,
        "Upgrade patchproof.",
      );
  }

  /** Where the value at `path` is, or else the nearest thing that holds it. */
  positionOf(path: Path, part: "key" | "value" = "value"): Position {
    for (let length = path.length; length >= 0; length--) {
      const offset = this.#find(path.slice(0, length), length === path.length ? part : "value")?.range?.[0];
      if (offset !== undefined) return this.#at(offset);
    }
    return { file: this.file, line: 1, column: 1 };
  }

  /** What follows a `#` on the line of an unquoted value. */
  commentAfter(path: Path): string | undefined {
    const node = this.#find(path, "value");
    return isScalar(node) && node.type === "PLAIN" ? (node.comment ?? undefined) : undefined;
  }

  fault(code: string, path: Path, message: string, hint: string): PatchproofError {
    return new PatchproofError(code, message, { hint, position: this.positionOf(path), badInput: true });
  }

  /**
   * Parses `value`, which stands at `path`. Where text is wanted and YAML read a number or a boolean,
   * as with the hash `12e4567`, the text is taken as it was written.
   */
  parse<T>(schema: z.ZodType<T>, value: unknown, path: Path = []): T {
    return this.mendAndParse(schema, value, path).data;
  }

  /** Also returns the value with that text in place. `otherKeys` are valid here too, and may be suggested. */
  mendAndParse<T, Value>(
    schema: z.ZodType<T>,
    value: Value,
    path: Path,
    otherKeys: readonly string[] = [],
  ): { data: T; mended: Value } {
    const holder = { value: structuredClone(value) };
    for (;;) {
      const result = schema.safeParse(holder.value, { error: (issue) => explainIssue(issue, otherKeys) });
      if (result.success) return { data: result.data, mended: holder.value };
      const mended = flattenIssues(result.error.issues).filter((issue) => {
        if (issue.code !== "invalid_type" || issue.expected !== "string") return false;
        const node = this.#find([...path, ...issue.path], "value");
        return replaceScalar(holder, ["value", ...issue.path], isScalar(node) ? node.source : undefined);
      });
      if (mended.length > 0) continue;
      const {
        path: inner,
        part,
        message,
        hint = "docs/suites.md describes every key.",
      } = firstIssue(result.error.issues, path);
      throw new PatchproofError("FILE_INVALID", message, {
        hint,
        position: this.positionOf(inner, part),
        badInput: true,
      });
    }
  }

  #find(path: Path, part: "key" | "value"): Node | undefined {
    let node: unknown = this.#document.contents;
    for (const [i, step] of path.entries()) {
      node = isSeq(node)
        ? node.items[Number(step)]
        : this.#entry(node, String(step))?.[i === path.length - 1 ? part : "value"];
      if (isAlias(node)) node = node.resolve(this.#document);
    }
    return isNode(node) ? node : undefined;
  }

  /** Looks through `<<` merges too. */
  #entry(node: unknown, key: string): { key: unknown; value: unknown } | undefined {
    if (isAlias(node)) return this.#entry(node.resolve(this.#document), key);
    if (isSeq(node)) return node.items.map((item) => this.#entry(item, key)).find(Boolean);
    if (!isMap(node)) return undefined;
    const named = (name: string): { key: unknown; value: unknown } | undefined =>
      node.items.find((pair) => isScalar(pair.key) && pair.key.source === name);
    return named(key) ?? this.#entry(named("<<")?.value, key);
  }

  #at(offset: number): Position {
    const { line, col } = this.#lines.linePos(offset);
    return { file: this.file, line, column: col };
  }
}

/** Before the document is built, which takes a call for each level. */
function checkSize(file: string, text: string): void {
  if (text.length > MOST_CHARACTERS)
    throw tooLarge(
      file,
      `The file is larger than ${MOST_CHARACTERS / 2 ** 20} MiB.`,
      "Split it, or write the tasks as SWE-bench instances.",
    );
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The document and the value being read are on the stack too.
    if (parser.stack.length > MOST_LEVELS + 2)
      throw tooLarge(
        file,
        `Values are nested more than ${MOST_LEVELS} deep.`,
        "Check for brackets that are never closed.",
      );
  }
}

function replaceScalar(root: unknown, path: Path, text: string | undefined): boolean {
  type Holder = Record<PropertyKey, unknown> | undefined;
  const parent = path.slice(0, -1).reduce((value, step) => value?.[step] as Holder, root as Holder);
  const key = path.at(-1) ?? "";
  if (!parent || text === undefined || !["number", "boolean"].includes(typeof parent[key])) return false;
  parent[key] = text;
  return true;
}
