import { type Edit, render, replace, surround } from "../../syntax/edits.js";
import {
  ancestors,
  argumentsOf,
  childrenOf,
  descendants,
  field,
  indentOf,
  type Node,
} from "../../syntax/nodes.js";
import { NAMES_ASSERTION } from "../shared.js";
import type { Assertion } from "../types.js";
import { ASSERTION_TYPES, assertionAt } from "./assertions.js";

/**
 * A call of a function or method of the same file that asserts, such as `self.check(given, expected)`. A changed copy of
 * it is defined on the spot, and called instead.
 */
export function helperCallAt(statement: Node): Assertion | undefined {
  const [call] = statement.type === "expression_statement" ? childrenOf(statement) : [];
  const [, self, name] = /^(self\.)?(\w+)$/.exec(field(call, "function")?.text ?? "") ?? [];
  const helper = name === undefined ? undefined : helperNamed(name, statement, self !== undefined);
  const inner = helper
    ? descendants(helper, ...ASSERTION_TYPES).flatMap((each) => assertionAt(each) ?? [])
    : [];
  const given = argumentsOf(call).filter(({ type }) => type !== "keyword_argument");
  // The last of several arguments is taken for what is expected.
  const [first, last] = [given[0], given.at(-2) ?? given[0]];
  const title = field(helper, "name");
  if (!helper || !title || !first || !last || inner.length === 0) return undefined;

  const { rootNode } = statement.tree;
  const source = " ".repeat(rootNode.startIndex) + rootNode.text;
  const indent = indentOf(statement, source);
  // A definition has to begin its line, and moving it to the right would change a text that spans lines.
  const hasLongText = descendants(helper, "string").some(
    (each) => each.text.includes("\n") && each.parent?.type !== "expression_statement",
  );
  if (statement.startPosition.column !== indent.length || hasLongText) return undefined;

  const callOfCopy = (edits: readonly Edit[]): string => {
    const copy = render(source, helper, [replace(title, `${title.text}_`), ...edits]);
    return `${copy.replaceAll("\n", `\n${indent}`)}\n${indent}${title.text}_(${self ? "self, " : ""}`;
  };
  const [only] = inner;
  const head = { startIndex: statement.startIndex, endIndex: first.startIndex };
  return {
    node: statement,
    actual: { startIndex: first.startIndex, endIndex: last.endIndex },
    recording: (mark) => [
      callOfCopy(inner.flatMap((each) => surround(each.node, each.actual, each.recording(mark)))),
      source.slice(last.endIndex, statement.endIndex),
    ],
    reaching: ({ recorder, key }) => [`${recorder}("${key}")\n${indent}`, ""],
    twin: only?.twin && {
      edit: replace(head, callOfCopy([only.twin.edit])),
      certain:
        only.twin.certain &&
        inner.length === 1 &&
        !/\b(if|for|while|try|with|return|yield|def|lambda)\b/.test(field(helper, "body")?.text ?? ""),
    },
  };
}

export function unknownAssertionAt(statement: Node): Assertion | undefined {
  const [call] = statement.type === "expression_statement" ? childrenOf(statement) : [];
  const name = field(call, "function")?.text.split(".").at(-1) ?? "";
  // These would mean something else inside a lambda.
  const isEager = descendants(statement, "await", "yield", "named_expression").length > 0;
  if (!call || !NAMES_ASSERTION.test(name) || argumentsOf(call).length === 0 || isEager) return undefined;
  return {
    node: statement,
    actual: call,
    recording: ({ recorder, key }) => [
      `${recorder}.value("${key}", lambda: ${recorder}.failure(lambda: `,
      "))",
    ],
    reaching: ({ recorder, key }) => [`${recorder}("${key}"); `, ""],
  };
}

/** One that is defined in the test itself is already part of that, and a decorator may change what a call means. */
function helperNamed(name: string, use: Node, isMethod: boolean): Node | undefined {
  const owner = ancestors(use).find(({ type }) => type === "class_definition");
  return childrenOf(isMethod ? field(owner, "body") : use.tree.rootNode).findLast(
    (each) => each.text.startsWith("def") && field(each, "name")?.text === name,
  );
}
