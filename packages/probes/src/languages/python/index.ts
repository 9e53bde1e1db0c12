import { type Edit, insert } from "../../syntax/edits.js";
import {
  ancestors,
  argumentsOf,
  childrenOf,
  descendants,
  field,
  indentOf,
  type Node,
} from "../../syntax/nodes.js";
import { namesFunction, snakeCase } from "../shared.js";
import type { Language, Start, TestCase } from "../types.js";
import { ASSERTION_TYPES, assertionAt } from "./assertions.js";
import { helperCallAt, unknownAssertionAt } from "./helpers.js";
import { recorder } from "./recorder.js";

export const python: Language = {
  testsIn: (root) => descendants(root, "function_definition").flatMap(testAt),
  assertionTypes: ASSERTION_TYPES,
  assertionAt: (node) => assertionAt(node) ?? helperCallAt(node),
  unknownAssertionAt,
  maySwallow: (node) =>
    /^(try_statement|function_definition|lambda)$/.test(node.type) ||
    (node.type === "with_statement" && /raises|suppress/i.test(childrenOf(node)[0]?.text ?? "")),
  isInput({ parent }) {
    const callee = field(parent?.parent ?? undefined, "function")?.text ?? "";
    const isForTheRunner = /(^|\.)(patch(\.\w+)?|setattr|importorskip|skip|subTest|print)$/.test(callee);
    return !isForTheRunner && !/^(expression_statement|subscript)$/.test(parent?.type ?? "");
  },
  iterated: (unit) =>
    descendants(unit, "for_statement", "call").flatMap((node) => {
      if (node.type === "for_statement") return field(node, "right") ?? [];
      // A list of ids would no longer fit the rows.
      const isTable =
        field(node, "function")?.text.endsWith("parametrize") &&
        !/\bids\s*=(?!\s*(str|repr|lambda)\b)/.test(node.text);
      return isTable ? argumentsOf(node).slice(1, 2) : [];
    }),
  label: snakeCase,
  rename: (title, label) => insert(title.endIndex, label),
  begin,
  canMask: true,
  mixesNumbers: true,
  separator: "\n\n",
  recorder,
};

function testAt(definition: Node): TestCase[] {
  const [title, body] = [field(definition, "name"), field(definition, "body")];
  const around = ancestors(definition);
  if (!title?.text.startsWith("test") || !body || around.some(({ type }) => type === "function_definition"))
    return [];
  const node = definition.parent?.type === "decorated_definition" ? definition.parent : definition;
  const name = title.text;
  // The tests of a class that others inherit from are reported under those.
  const inherited = childrenOf(definition.tree.rootNode).flatMap((each) => argumentsOfClass(each));
  const classes = around
    .flatMap((each) => (each.type === "class_definition" ? (field(each, "name")?.text ?? []) : []))
    .filter((each) => !inherited.includes(each));
  const fits = (id: string): boolean => namesFunction(id, name) && classes.every((each) => id.includes(each));
  return [{ unit: node, node, titles: [title], bodies: [body], name, fits }];
}

function argumentsOfClass(node: Node): string[] {
  return childrenOf(field(field(node, "definition") ?? node, "superclasses")).map(({ text }) => text);
}

function begin(body: Node, { recorder: name, key, manner, source }: Start): Edit[] {
  const definition = body.parent ?? body;
  const isOneLine =
    body.previousSibling?.type === ":" && body.previousSibling.endPosition.row === body.startPosition.row;
  const failure = manner === "failing" ? '; raise AssertionError("This test has to fail.")' : "";
  const start = insert(
    body.startIndex,
    `${name}("${key}")${failure}${isOneLine ? "; " : `\n${indentOf(body, source)}`}`,
  );
  return manner === "masked" && !definition.text.startsWith("async")
    ? [start, insert(definition.startIndex, `@${name}.mask\n${indentOf(definition, source)}`)]
    : [start];
}
