import type { Assertion, TestCase } from "../languages/types.js";
import { isLiteral } from "../literals.js";
import { replace } from "../syntax/edits.js";
import { childrenOf, descendants, field, isWithin, type Node } from "../syntax/nodes.js";
import type { Variation } from "./neighbours.js";

const MOST_LEFT_OUT = 8;
const PART = /^(attribute|subscript|(member|subscript)_expression)$/;
/** Such a setting keeps the code from acting on anything real. */
const PROTECTS = /dry|force|confirm|safe|mock|fake|stub|sandbox|offline|env/i;

function isProtective({ parent }: Node): boolean {
  return PROTECTS.test(parent?.text.slice(0, 200) ?? "");
}

/** Where a test builds its input by assignments, each variation does without one of those. */
export function withoutEachAssignment({ bodies }: TestCase, assertions: readonly Assertion[]): Variation[] {
  const firstAssertion = assertions[0]?.node.startIndex ?? Infinity;
  return bodies
    .flatMap((body) => childrenOf(body).filter(({ type }) => type === "expression_statement"))
    .flatMap((statement) => childrenOf(statement).slice(0, 1))
    .filter((node) => {
      const [left, right] = [field(node, "left"), field(node, "right")];
      return (
        /^assignment(_expression)?$/.test(node.type) &&
        node.endIndex <= firstAssertion &&
        PART.test(left?.type ?? "") &&
        right !== undefined &&
        isLiteral(right) &&
        !isProtective(right)
      );
    })
    .slice(0, MOST_LEFT_OUT)
    .map((node) => ({
      changes: [{ from: node.text, to: "nothing", isFar: true }],
      edits: [replace(node, "0")],
    }));
}

/** The truth values among a test's inputs. */
export function switchesIn(part: Node, assertions: readonly Assertion[]): Node[] {
  return descendants(part, "true", "false").filter(
    (each) =>
      /^(pair|keyword_argument|arguments|argument_list)$/.test(each.parent?.type ?? "") &&
      !isProtective(each) &&
      assertions.every(({ node, actual }) => !isWithin(each, node) || isWithin(each, actual)),
  );
}
