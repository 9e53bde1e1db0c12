import { describeError, PatchproofError, type Position } from "@patchproof/errors";
import { type Document, isMap, isNode, isScalar, isSeq, type Node, type Pair, type YAMLMap } from "yaml";
import { z } from "zod";
import { expandAliases } from "./expand.js";
import { explainIssue, firstIssue, flattenIssues, type Path } from "./issues.js";
import { type Locate, parseYaml, syntaxError } from "./syntax.js";
import { count, FORMAT_VERSION } from "./values.js";

/** A YAML or JSON file that remembers where each value stood. */
export class SourceFile {
  readonly file: string;
  readonly value: unknown;
  readonly #document: Document;
  readonly #at: Locate;
  readonly #keys = new WeakMap<YAMLMap, Map<string | undefined, Pair>>();

  constructor(file: string, text: string) {
    this.file = file;
    ({ document: this.#document, at: this.#at } = parseYaml(file, text));
    expandAliases(this.#document, this.#at);
    try {
      this.value = this.#document.toJS();
    } catch (cause) {
      throw syntaxError(`${describeError(cause)}.`, "After `<<:`, name the anchor of a mapping.", { file });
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
    const holder = { value: copyOf(value) };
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
    }
    return isNode(node) ? node : undefined;
  }

  /** Looks through `<<` merges too. */
  #entry(node: unknown, key: string): { key: unknown; value: unknown } | undefined {
    if (isSeq(node)) return node.items.map((item) => this.#entry(item, key)).find(Boolean);
    if (!isMap(node)) return undefined;
    const keys =
      this.#keys.get(node) ??
      new Map(node.items.map((pair) => [isScalar(pair.key) ? pair.key.source : undefined, pair]));
    this.#keys.set(node, keys);
    return keys.get(key) ?? this.#entry(keys.get("<<")?.value, key);
  }
}

/** Unlike `structuredClone`, it shares text, which aliases may repeat many times. */
function copyOf<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copyOf(inner)])) as T;
}

function replaceScalar(root: unknown, path: Path, text: string | undefined): boolean {
  type Holder = Record<PropertyKey, unknown> | undefined;
  const parent = path.slice(0, -1).reduce((value, step) => value?.[step] as Holder, root as Holder);
  const key = path.at(-1) ?? "";
  if (!parent || text === undefined || !["number", "boolean"].includes(typeof parent[key])) return false;
  parent[key] = text;
  return true;
}
