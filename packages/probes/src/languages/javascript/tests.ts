import { contentOf, isLiteral } from "../../literals.js";
import { ancestors, argumentsOf, childrenOf, descendants, field, type Node } from "../../syntax/nodes.js";
import type { TestCase } from "../types.js";

const TEST =
  /^(it|test|specify|(t|st|s2t|tt|sst|tap)\.test)(\.(only|serial|concurrent|sequential))*(\.(each|for)\b[^]*)?$/;
const GROUP = /^(describe|suite|context)\b/;
const PLACEHOLDER = /\$\{[^}]*\}|%[\w#]|\$[\w.]+/;
export const FUNCTION = /^(arrow_function|function_expression|function_declaration|method_definition)$/;

export function calleeOf(node: Node | undefined): string {
  return node?.type === "call_expression" ? (field(node, "function")?.text ?? "") : "";
}

/** Marks the call of a function that declares tests, once that function has been put in its place. */
export const INLINED = "void (";

/** What such a call is given. */
export function inlinedArguments(unit: Node): Node[] {
  return unit.text.startsWith(INLINED) ? argumentsOf(field(childrenOf(unit)[0], "argument")) : [];
}

export function isTestCall(node: Node | undefined): boolean {
  return TEST.test(calleeOf(node)) && bodyOf(node) !== undefined;
}

/** The body of the test's function, or the call that makes that function, as in `it("adds", sums(1, 2))`. */
function bodyOf(call: Node | undefined): Node | undefined {
  const given = argumentsOf(call).slice(1);
  const callback = given.findLast(({ type }) => FUNCTION.test(type));
  return callback ? field(callback, "body") : given.find(({ type }) => type === "call_expression");
}

/** The tests that one loop declares are one. Subtests are among them, since tape reports those without the test around them. */
export function testsIn(root: Node): TestCase[] {
  const units = new Map<number, { unit: Node; calls: Node[] }>();
  for (const call of descendants(root, "call_expression").filter(isTestCall)) {
    const unit = unitOf(call);
    if (unit) units.set(unit.id, { unit, calls: [...(units.get(unit.id)?.calls ?? []), call] });
  }
  return [...units.values()].map(({ unit, calls }) => {
    const titles = calls.flatMap((call) => argumentsOf(call)[0] ?? []);
    const groups = ancestors(unit)
      .filter((node) => GROUP.test(calleeOf(node)))
      .flatMap((group) => fixedPartsOf(argumentsOf(group)[0]));
    const [title] = titles;
    const isFixed =
      title &&
      inlinedArguments(unit).length === 0 &&
      calls.length === 1 &&
      isLiteral(title) &&
      !/\.(each|for)\b/.test(calleeOf(calls[0]));
    const name = isFixed ? cooked(title) : undefined;
    const fitsTitle = (id: string): boolean =>
      name === undefined
        ? titles.some((each) => fixedPartsOf(each).every((part) => id.includes(part)))
        : ` > ${id.replace(/ #\d+$/, "").replaceAll(" › ", " > ")} > `.includes(` > ${name.trim()} > `);
    return {
      unit,
      node: unit,
      titles,
      bodies: calls.flatMap((call) => bodyOf(call) ?? []),
      given: inlinedArguments(unit),
      name,
      fits: (id) => groups.every((part) => id.includes(part)) && fitsTitle(id),
    };
  });
}

/** The statement that declares the test, or the outermost loop around it within its group or its test. */
function unitOf(call: Node): Node | undefined {
  const inlined = ancestors(call).find(
    (node) => node.type === "expression_statement" && inlinedArguments(node).length > 0,
  );
  if (inlined) return inlined;
  let [unit, isInLoop]: [Node | undefined, boolean] = [undefined, true];
  for (const node of ancestors(call)) {
    if (GROUP.test(calleeOf(node)) || isTestCall(node)) break;
    isInLoop ||= /^for(_in)?_statement$/.test(node.type) || /\.(forEach|map)$/.test(calleeOf(node));
    if (isInLoop && /^(program|statement_block)$/.test(node.parent?.type ?? ""))
      [unit, isInLoop] = [node, false];
  }
  return unit?.type.endsWith("_statement") ? unit : undefined;
}

function cooked(literal: Node): string {
  return contentOf(literal.text).replace(/\\(.)/g, "$1");
}

function fixedPartsOf(title: Node | undefined): string[] {
  if (title?.type === "binary_expression") return childrenOf(title).flatMap(fixedPartsOf);
  return title?.type.endsWith("string")
    ? cooked(title)
        .split(PLACEHOLDER)
        .map((part) => part.trim())
    : [];
}
