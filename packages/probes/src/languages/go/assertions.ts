import { falsify } from "../../literals.js";
import { replace } from "../../syntax/edits.js";
import { argumentsOf, childrenOf, field, type Node } from "../../syntax/nodes.js";
import { sidesOf } from "../shared.js";
import type { Assertion } from "../types.js";

export const ASSERTION_TYPES = ["if_statement", "expression_statement"];
export const FAILS = /^tb?\.(Errorf?|Fatalf?|Fail|FailNow)\(/;

const LEAVES = /\b(return|continue|break|goto|Skip\w*)\b/;
/** After `assert := assert.New(t)`, the first argument is a value, and the third a message. */
const TESTER = /^(t|tb|b|\w+\.T\(\))$/;
const OWN_COMPARISON = /^(is|assert|require|check|expect|must)?(deep)?eq(uals?)?$/i;

export function assertionAt(node: Node): Assertion | undefined {
  return node.type === "if_statement" ? ofIf(node) : ofCall(node);
}

/** `if got != want { t.Error(...) }`, and any other condition on which the test fails. */
function ofIf(statement: Node): Assertion | undefined {
  const condition = field(statement, "condition");
  const steps = childrenOf(field(statement, "consequence")).flatMap((node) =>
    node.type === "statement_list" ? childrenOf(node) : node,
  );
  const failing = steps.findIndex(({ text }) => FAILS.test(text));
  if (!condition || failing < 0) return undefined;
  const call = field(condition, "operand");
  const isCompared = /^(reflect\.DeepEqual|(bytes|cmp|slices|maps)\.Equal)$/.test(
    field(call, "function")?.text ?? "",
  );
  const isUnequal = field(condition, "operator")?.text === "!=";
  const [left, right] = isCompared ? argumentsOf(call) : isUnequal ? childrenOf(condition) : [];
  const { actual, expected } =
    left && right ? sidesOf(left, right) : { actual: condition, expected: undefined };
  return {
    node: condition,
    actual,
    recording: ({ recorder, key }) => [`${recorder}("${key}", `, `${also(expected)}) && (${condition.text})`],
    reaching: ({ recorder, key }) => [`${recorder}("${key}") || (`, ")"],
    twin: {
      edit: (expected && falsify(expected)) ?? replace(condition, `!(${condition.text})`),
      // A test that can leave the block first may be passing with the condition true.
      certain: !steps.slice(0, failing).some(({ text }) => LEAVES.test(text)),
    },
  };
}

/** An assertion of testify, or a function of the tests' own with a name like `isEqual`. */
function ofCall(statement: Node): Assertion | undefined {
  const callee = field(childrenOf(statement)[0], "function");
  const [tester, first, second] = argumentsOf(childrenOf(statement)[0]);
  const isOwn = OWN_COMPARISON.test(callee?.text ?? "") && tester?.text === "t" && second !== undefined;
  const [, library, method = isOwn ? "Equal" : undefined] =
    /^(assert|require)\.(\w+)$/.exec(callee?.text ?? "") ?? [];
  if (
    !callee ||
    !method ||
    !first ||
    !/^(Equal|True|False|Nil|NotNil|Error|NoError|Len|Empty|Contains)$/.test(method)
  )
    return undefined;
  const { actual, expected } =
    method === "Equal" && second ? sidesOf(second, first) : { actual: first, expected: undefined };
  const opposite = {
    Equal: "NotEqual",
    True: "False",
    False: "True",
    Nil: "NotNil",
    Error: "NoError",
    NoError: "Error",
  }[method];
  const edit =
    (expected && falsify(expected)) ?? (library && opposite && replace(callee, `${library}.${opposite}`));
  return {
    node: statement,
    actual,
    recording: ({ recorder, key }) => [
      `if ${recorder}("${key}", `,
      `${also(expected)}) { ${statement.text} }`,
    ],
    reaching: ({ recorder, key }) => [`${recorder}("${key}"); `, ""],
    twin: edit ? { edit, certain: !isOwn && TESTER.test(tester?.text ?? "") } : undefined,
  };
}

/** A constant has its type from the comparison, and may not fit the type that it would get alone. */
function also(expected: Node | undefined): string {
  return expected && /^([a-zA-Z_]\w*(\.[a-z]\w*)?|"[^]*"|\d{1,9})$/.test(expected.text)
    ? `, ${expected.text}`
    : "";
}
