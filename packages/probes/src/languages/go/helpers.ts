import { type Edit, render, replace, surround } from "../../syntax/edits.js";
import { ancestors, argumentsOf, childrenOf, descendants, field, type Node } from "../../syntax/nodes.js";
import { NAMES_EXPECTATION } from "../shared.js";
import type { Assertion } from "../types.js";
import { ASSERTION_TYPES, assertionAt } from "./assertions.js";

/** A call of a function of the same file that is given the test and asserts, such as `check(t, given, want)`. A changed copy is called instead. */
export function helperCallAt(statement: Node): Assertion | undefined {
  const [call] = statement.type === "expression_statement" ? childrenOf(statement) : [];
  const [callee, [tester, ...given]] = [field(call, "function"), argumentsOf(call)];
  const isCalled = (node: Node): boolean =>
    node.type === "function_declaration" && field(node, "name")?.text === callee?.text;
  const helper = tester?.text === "t" ? childrenOf(statement.tree.rootNode).find(isCalled) : undefined;
  const [title, parameters] = [field(helper, "name"), childrenOf(field(helper, "parameters"))];
  // A function with parameters of types cannot be written in place.
  if (!callee || !helper || !title || field(helper, "type_parameters")) return undefined;
  if (isShadowedAt(statement, helper)) return undefined;
  const inner = descendants(helper, ...ASSERTION_TYPES).flatMap((each) => assertionAt(each) ?? []);
  const names = parameters
    .flatMap((each) => childrenOf(each).filter(({ type }) => type === "identifier"))
    .slice(1);
  // Where no name shows what is expected, the last of several arguments is taken for that.
  const expected = names.findIndex(({ text }) => NAMES_EXPECTATION.test(text));
  const [first, last] = [given[0], given.at(expected > 0 ? expected - 1 : -2) ?? given[0]];
  const twin = inner.at(-1)?.twin;
  if (!first || !last || inner.length === 0) return undefined;

  const source = " ".repeat(helper.startIndex) + helper.text;
  const copy = (edits: readonly Edit[]): string => render(source, helper, [replace(title, ""), ...edits]);
  return {
    node: statement,
    actual: { startIndex: first.startIndex, endIndex: last.endIndex },
    recording: (mark) => [
      `${copy(inner.flatMap((each) => surround(each.node, each.actual, each.recording(mark))))}(t, `,
      statement.text.slice(last.endIndex - statement.startIndex),
    ],
    reaching: ({ recorder, key }) => [`${recorder}("${key}"); `, ""],
    twin: twin && { edit: replace(callee, copy([twin.edit])), certain: false },
  };
}

/** Whether a variable of the caller would hide a type or a name of the package from a copy of the helper. */
function isShadowedAt(statement: Node, helper: Node): boolean {
  const declaredIn = (node: Node): string[] =>
    descendants(
      node,
      "short_var_declaration",
      "range_clause",
      "var_spec",
      "parameter_declaration",
      "variadic_parameter_declaration",
    )
      .flatMap((each) => childrenOf(field(each, "left") ?? each))
      .flatMap(({ type, text }) => (type === "identifier" ? text : []));
  const caller = ancestors(statement).find(({ type }) => type === "function_declaration");
  const [outer, own] = [new Set(caller && declaredIn(caller)), new Set(declaredIn(helper))];
  return descendants(helper, "identifier", "type_identifier").some(
    ({ type, text }) => outer.has(text) && (type === "type_identifier" || !own.has(text)),
  );
}

/** A test that only calls a function of the same file, as one does that shares its table with a benchmark. */
export function inlined(root: Node): Edit[] {
  const functions = descendants(root, "function_declaration");
  return functions.flatMap((test) => {
    const body = field(test, "body");
    const [, name] = /^\{\s*(\w+)\(t\)\s*\}$/.exec(body?.text ?? "") ?? [];
    const helper = functions.find((each) => field(each, "name")?.text === name);
    const [parameters, steps] = [field(helper, "parameters"), field(helper, "body")];
    if (!body || !parameters || !steps || field(helper, "result") || field(helper, "type_parameters"))
      return [];
    const head = test.text.slice(0, body.startIndex - test.startIndex);
    return replace(test, `${head}{ func${parameters.text} ${steps.text}(t) }`);
  });
}
