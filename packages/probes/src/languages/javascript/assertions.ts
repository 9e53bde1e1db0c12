import { falsify } from "../../literals.js";
import { insert, replace } from "../../syntax/edits.js";
import { argumentsOf, childrenOf, descendants, field, type Node } from "../../syntax/nodes.js";
import { OTHER_VALUE, sidesOf } from "../shared.js";
import type { Assertion } from "../types.js";
import { calleeOf } from "./tests.js";

/** Of node:assert, chai's assert, tape, tap and AVA. Group 1 is the test's own object, where it counts assertions. */
const CALLEE = /^(?:(?:t\.)?(?:assert|strict|assert\.strict)\.|(t|st|s2t|tt|sst|ct|tap)\.)?(\w+)$/;
const IMPORTED = /^(assert|ok|equal|(deep|strict|deepStrict)Equal|throws|rejects)$/;
const LIBRARY = /^(require\()?["']((node:|power-|uvu\/)?assert(\/strict)?|chai|vitest)["']|^(chai|assert)\b/;
const EQUAL = /^(equals?|is|isEqual|same|strictSame|(deep|strict|deepStrict|loose|deepLoose)Equals?)$/;
const TRUTH = /^(assert|ok|notOk|true|truthy|false|falsy|is(True|False|Ok|NotOk))$/;
const THROWS = /^(throws|rejects|throwsAsync)$/;
const RETURNS = /^(doesNot(Throw|Reject)|notThrows(Async)?)$/;
const OTHER =
  /^(not|not(Deep|Strict|DeepStrict)?Equals?|notSame|match|doesNotMatch|regex|notRegex|like|has|includes?)$/;
const NEGATABLE =
  /^(toBe(Null|Undefined|Defined|Truthy|Falsy|InstanceOf)|toHaveLength|toContain|toMatch|toThrow(Error)?|throw)$/;
const EXACT_MATCHER = /^(toBe|toEqual|toStrictEqual|equals?|eq|eqls?)$/;

interface Parts {
  readonly actual: Node;
  /** Only for an exact comparison. */
  readonly expected?: Node;
  /** Whether `actual` is a function, and the assertion is about calling it. */
  readonly isCalled?: boolean;
  readonly twin?: Assertion["twin"];
}

export function assertionAt(call: Node): Assertion | undefined {
  if (/^(chai\.)?expect(\.soft)?$/.test(calleeOf(call))) return expectation(call);
  const [whole, counter, method = ""] = CALLEE.exec(calleeOf(call)) ?? [];
  const parts = whole === method && !IMPORTED.test(method) ? undefined : partsOf(method, argumentsOf(call));
  const isDoubtful = parts?.twin && whole === method && !isFromAssertionLibrary(method, call.tree.rootNode);
  return (
    parts &&
    assertion(call, isDoubtful ? { ...parts, twin: { ...parts.twin, certain: false } } : parts, counter)
  );
}

/** A name like `deepEqual` may as well be a function that only returns its answer, and so never fails a test. */
function isFromAssertionLibrary(name: string, root: Node): boolean {
  return childrenOf(root)
    .flatMap((statement) => (statement.type.endsWith("_declaration") ? childrenOf(statement) : statement))
    .some((node) => {
      const [names, source] =
        node.type === "import_statement"
          ? [node, field(node, "source")]
          : [field(node, "name"), field(node, "value")];
      return names?.text.split(/\W+/).includes(name) === true && LIBRARY.test(source?.text ?? "");
    });
}

function partsOf(method: string, [first, second]: readonly Node[]): Parts | undefined {
  if (!first || first.type === "spread_element") return undefined;
  if (EQUAL.test(method)) return second && equality(sidesOf(first, second));
  if (THROWS.test(method))
    return { actual: first, isCalled: true, twin: { edit: replace(first, "async () => {}"), certain: true } };
  if (RETURNS.test(method)) return { actual: first, isCalled: true };
  if (!TRUTH.test(method)) return OTHER.test(method) ? { actual: first } : undefined;
  const [left, right] = [field(first, "left"), field(first, "right")];
  if (left && right && /^===?$/.test(field(first, "operator")?.text ?? "") && !/not|fals/i.test(method))
    return equality(sidesOf(left, right));
  return { actual: first, twin: { edit: replace(first, `!(${first.text})`), certain: true } };
}

function equality({ actual, expected }: { actual: Node; expected: Node }): Parts {
  return {
    actual,
    expected,
    twin: { edit: falsify(expected) ?? replace(expected, OTHER_VALUE), certain: true },
  };
}

/** A chain of jest's, vitest's or chai's, such as `expect(x).not.toBe(y)`. */
function expectation(call: Node): Assertion | undefined {
  const links: Node[] = [];
  let top = call;
  while (
    top.parent &&
    top.parent.firstChild?.id === top.id &&
    /^(member|call)_expression$/.test(top.parent.type)
  ) {
    top = top.parent;
    const property = field(top, "property");
    if (property) links.push(property);
  }
  const [[actual], [expected], matcher] = [argumentsOf(call), argumentsOf(top), links.at(-1)];
  if (!actual || !matcher || /^(then|catch)$/.test(matcher.text)) return undefined;
  const not = links.find(({ text }) => text === "not");
  const isPlain = links.slice(0, -1).every(({ text }) => /^(to|be|deep|resolves)$/.test(text));
  if (expected && isPlain && EXACT_MATCHER.test(matcher.text))
    return assertion(top, equality({ actual, expected }));
  const edit = not
    ? replace({ startIndex: not.startIndex - 1, endIndex: not.endIndex }, "")
    : insert(matcher.startIndex, "not.");
  // A matcher of the project's own may take no notice of `not`, and one that is never called checks nothing.
  const certain =
    top.type === "call_expression" ? NEGATABLE.test(matcher.text) : /\.be\.(true|false)$/.test(top.text);
  return assertion(top, { actual, isCalled: /throw/i.test(matcher.text), twin: { edit, certain } });
}

function assertion(node: Node, { actual, expected, isCalled, twin }: Parts, counter?: string): Assertion {
  const waits = (part: Node): boolean => descendants(part, "await_expression").length > 0;
  const [wait, asynchronous] = waits(actual) && !isCalled ? ["await ", "async "] : ["", ""];
  const wanted = expected && !waits(expected) ? `() => (${expected.text})` : "undefined";
  // A promise that nobody waits for may fail after its test has passed.
  const isLost =
    /\b(resolves|rejects|eventually|throwsAsync)\b/.test(node.text.replace(actual.text, "")) &&
    !/^(await_expression|return_statement|arrow_function)$/.test(node.parent?.type ?? "");
  return {
    node,
    actual,
    twin: isLost ? undefined : twin,
    recording: ({ recorder, key }) => [
      `${wait}${recorder}.value("${key}", ${asynchronous}() => ${isCalled ? `${recorder}.result` : ""}(`,
      `), ${wanted}${counter ? `, ${counter}` : ""})`,
    ],
    reaching: ({ recorder, key }) => [`${recorder}("${key}")(`, ")"],
  };
}
