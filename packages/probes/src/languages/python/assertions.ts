import { falsify } from "../../literals.js";
import { replace } from "../../syntax/edits.js";
import { argumentsOf, childrenOf, descendants, field, type Node } from "../../syntax/nodes.js";
import { OTHER_VALUE, sidesOf } from "../shared.js";
import type { Assertion } from "../types.js";

export const ASSERTION_TYPES = ["assert_statement", "expression_statement", "with_statement"];
const EQUAL = /^assert(Equals?|Is|(List|Dict|Tuple|Set|Sequence|MultiLine)Equal)$/;
/** NumPy's, and those that projects write for themselves. */
const NAMED_AS_EQUAL = /(^|\.)assert_(\w+_)?equals?$/;
/** These compare equal to more than one value. */
const LOOSE = /approx|\bANY\b/;

export function assertionAt(node: Node): Assertion | undefined {
  const [first] = childrenOf(node);
  if (!first) return undefined;
  if (node.type === "assert_statement") return ofCondition(node, first);
  if (node.type === "with_statement") return ofRaises(node);
  const callee = field(first, "function")?.text ?? "";
  const method = /^self\.(assert\w+)$/.exec(callee)?.[1];
  const [a, b] = argumentsOf(first).filter(({ type }) => !/^(keyword_argument|\w+_splat)$/.test(type));
  if (a && b && NAMED_AS_EQUAL.test(callee)) {
    // Only its name says what it does, so its twin has to be seen to fail.
    const { twin, ...rest } = ofEquality(node, a, b);
    return { ...rest, twin: twin && { ...twin, certain: false } };
  }
  if (!method || !a || /Raises|Warns|Logs/.test(method)) return undefined;
  if (method === "assertTrue") return ofCondition(node, a);
  if (method === "assertFalse") return assertion(node, a, undefined, negation(a));
  if (b && EQUAL.test(method)) return ofEquality(node, a, b);
  const { actual, expected } = b ? sidesOf(a, b) : { actual: a, expected: undefined };
  const edit = expected && falsify(expected);
  return assertion(node, actual, undefined, edit && { edit, certain: false });
}

function ofCondition(node: Node, condition: Node): Assertion {
  const [left, right, third] = childrenOf(condition);
  if (condition.type === "parenthesized_expression" && left) return ofCondition(node, left);
  if (condition.type !== "comparison_operator" || !left || !right || third)
    return assertion(node, condition, undefined, negation(condition));
  return /^(==|is)$/.test(field(condition, "operators")?.text ?? "") && !LOOSE.test(condition.text)
    ? ofEquality(node, left, right)
    : assertion(node, sidesOf(left, right).actual, undefined, negation(condition));
}

function ofEquality(node: Node, left: Node, right: Node): Assertion {
  const { actual, expected } = sidesOf(left, right);
  const edit = falsify(expected) ?? replace(expected, OTHER_VALUE);
  return assertion(node, actual, expected, { edit, certain: !LOOSE.test(actual.text) });
}

function negation(condition: Node): Assertion["twin"] {
  return { edit: replace(condition, `(not (${condition.text}))`), certain: true };
}

/** What is under test is the block, so only the context manager is replaced. */
function ofRaises(statement: Node): Assertion | undefined {
  const [call] = descendants(childrenOf(statement)[0] ?? statement, "call");
  const body = field(statement, "body");
  if (!call || !body || !/(^|\.)(raises|assertRaises\w*)$/.test(field(call, "function")?.text ?? ""))
    return undefined;
  return {
    node: call,
    actual: { startIndex: call.startIndex, endIndex: call.startIndex },
    recording: ({ recorder, key }) => ["", `${recorder}.raises("${key}")`],
    reaching: ({ recorder, key }) => [`(${recorder}("${key}") and `, ")"],
    // It may be another context manager that raises.
    twin: { edit: replace(body, "pass"), certain: childrenOf(childrenOf(statement)[0]).length === 1 },
  };
}

function assertion(node: Node, actual: Node, expected: Node | undefined, twin: Assertion["twin"]): Assertion {
  // These would mean something else inside a lambda.
  const isEager = (part: Node): boolean => descendants(part, "await", "yield", "named_expression").length > 0;
  const wanted = expected && !isEager(expected) ? `, lambda: (${expected.text})` : "";
  const [open, close] = isEager(actual) ? ["lambda value=(", "): value"] : ["lambda: (", ")"];
  return {
    node,
    actual,
    twin,
    recording: ({ recorder, key }) => [`${recorder}.value("${key}", ${open}`, `${close}${wanted})`],
    reaching: ({ recorder, key }) => [`${recorder}("${key}"); `, ""],
  };
}
