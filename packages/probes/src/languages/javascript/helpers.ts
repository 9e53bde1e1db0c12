import { literalsIn } from "../../literals.js";
import { type Edit, render, replace, surround } from "../../syntax/edits.js";
import {
  ancestors,
  argumentsOf,
  childrenOf,
  descendants,
  field,
  isWithin,
  type Node,
} from "../../syntax/nodes.js";
import { NAMES_ASSERTION } from "../shared.js";
import type { Assertion } from "../types.js";
import { assertionAt } from "./assertions.js";
import { calleeOf, FUNCTION, INLINED, isTestCall } from "./tests.js";

/** A call of a function of the same file that asserts, such as `check(input, expected)`. A changed copy of it is called instead. */
export function helperCallAt(call: Node): Assertion | undefined {
  const [callee, given] = [field(call, "function"), argumentsOf(call)];
  const helper = callee?.type === "identifier" ? helperNamed(callee) : undefined;
  const calls = helper ? descendants(helper, "call_expression") : [];
  const inner = calls.flatMap((each) => assertionAt(each) ?? []);
  // The last of several arguments is taken for what is expected.
  const [first, last] = [given[0], given.at(-2) ?? given[0]];
  if (!callee || !helper || !first || !last || inner.length === 0) return undefined;

  const source = " ".repeat(helper.startIndex) + helper.text;
  const [only] = inner;
  const isPlain = inner.length === 1 && !/\b(if|try|catch|return)\b|\?|&&|\|\|/.test(helper.text);
  const rest = call.text.slice(last.endIndex - call.startIndex);
  return {
    node: call,
    actual: { startIndex: first.startIndex, endIndex: last.endIndex },
    recording(mark) {
      const edits = inner.flatMap((each) => surround(each.node, each.actual, each.recording(mark)));
      return [`${mark.recorder}.same(${render(source, helper, edits)})(`, rest];
    },
    reaching: ({ recorder, key }) => [`${recorder}("${key}")(`, ")"],
    twin: only?.twin && {
      edit: replace(callee, `(${render(source, helper, [only.twin.edit])})`),
      certain:
        only.twin.certain &&
        isPlain &&
        descendants(helper, "arrow_function", "function_expression").every(({ id }) => id === helper.id),
    },
  };
}

export function unknownAssertionAt(call: Node): Assertion | undefined {
  const [name = "", parent] = [calleeOf(call).split(".").at(-1), call.parent];
  const place = parent?.type === "await_expression" ? parent.parent : parent;
  const around = ancestors(call).find(({ type }) => FUNCTION.test(type));
  const isLast =
    /^(return_statement|arrow_function)$/.test(place?.type ?? "") &&
    isTestCall(around?.parent?.parent ?? undefined);
  const isStep = isLast || place?.type === "expression_statement";
  if (
    !isStep ||
    !NAMES_ASSERTION.test(name) ||
    /^(expect|assert|t)\b\W/.test(calleeOf(call)) ||
    isTestCall(call)
  )
    return undefined;
  if (argumentsOf(call).length === 0) return undefined;
  if (descendants(call, "await_expression", "arrow_function", "function_expression").length > 0)
    return undefined;
  return {
    node: call,
    actual: call,
    recording: ({ recorder, key }) => [`${recorder}.value("${key}", () => ${recorder}.failure(() => `, "))"],
    reaching: ({ recorder, key }) => [`${recorder}("${key}")(`, ")"],
  };
}

/** Calls such as `runCases("name", fn, { … })`, outside any test, of a function of the same file that declares tests. */
export function inlined(root: Node): Edit[] {
  const declaring = new Set(
    descendants(root, "call_expression")
      .filter(isTestCall)
      .flatMap((call) => ancestors(call).flatMap((node) => field(node, "name")?.text ?? [])),
  );
  return descendants(root, "expression_statement").flatMap((statement) => {
    const [call] = childrenOf(statement);
    const [callee, given] = [field(call, "function"), field(call, "arguments")];
    if (!callee || !given || !declaring.has(callee.text) || literalsIn(given).length === 0) return [];
    const helper = helperNamed(callee);
    return helper && !ancestors(statement).some(isTestCall)
      ? replace(statement, `${INLINED}${helper.text})${given.text};`)
      : [];
  });
}

function helperNamed(name: Node): Node | undefined {
  const declarations = descendants(name.tree.rootNode, "function_declaration", "variable_declarator");
  const found = declarations.findLast((node) => {
    const scope = ancestors(node).find(({ type }) => /^(program|statement_block)$/.test(type));
    return field(node, "name")?.text === name.text && scope && isWithin(name, scope) && !isWithin(name, node);
  });
  const value = field(found, "value") ?? found;
  return value && FUNCTION.test(value.type) ? value : undefined;
}
