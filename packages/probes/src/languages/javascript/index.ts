import { type Edit, insert, replace } from "../../syntax/edits.js";
import { argumentsOf, childrenOf, descendants, field, type Node } from "../../syntax/nodes.js";
import type { Language, Start } from "../types.js";
import { assertionAt } from "./assertions.js";
import { helperCallAt, inlined, unknownAssertionAt } from "./helpers.js";
import { recorder } from "./recorder.js";
import { calleeOf, FUNCTION, inlinedArguments, isTestCall, testsIn } from "./tests.js";

export const javascript: Language = {
  testsIn,
  assertionTypes: ["call_expression"],
  assertionAt: (call) => assertionAt(call) ?? helperCallAt(call),
  unknownAssertionAt,
  inlined,
  maySwallow(node) {
    const call = node.parent?.parent ?? undefined;
    if (node.type === "try_statement") return field(node, "handler") !== undefined;
    return (
      FUNCTION.test(node.type) &&
      !isTestCall(call) &&
      !(calleeOf(call).endsWith(".forEach") && !node.text.startsWith("async"))
    );
  },
  isInput({ parent, id }) {
    const call = parent?.parent ?? undefined;
    const isKey = [field(parent ?? undefined, "key"), field(parent ?? undefined, "index")].some(
      (each) => each?.id === id,
    );
    const isForTheRunner = /^(require|import|(jest|vi|t|st|console|this)\.[\w.]+|expect\.\w+)$/.test(
      calleeOf(call),
    );
    return !isKey && !isForTheRunner && parent?.type !== "literal_type";
  },
  iterated: (unit) => [
    ...inlinedArguments(unit).filter(isTable),
    ...descendants(unit, "for_in_statement", "call_expression").flatMap((node) => {
      if (node.type === "for_in_statement") return unwrapped(field(node, "right"));
      if (/\.(each|for)$/.test(calleeOf(node))) return unwrapped(argumentsOf(node)[0]);
      return calleeOf(node).endsWith(".forEach") ? unwrapped(field(field(node, "function"), "object")) : [];
    }),
  ],
  label: (words) => ` ${words.join(" ")}`,
  rename: (title, label) => replace(title, `(${title.text}) + "${label}"`),
  begin,
  canMask: true,
  mixesNumbers: true,
  separator: ";\n",
  recorder,
};

/** Its rows are lists, objects, or pairs with a text for a key. An object of options has names for keys. */
function isTable(node: Node): boolean {
  const rows = /^(array|object)$/.test(node.type) ? childrenOf(node) : [];
  return (
    rows.length > 1 &&
    rows.some((row) => /^(array|object)$/.test(row.type) || field(row, "key")?.type === "string")
  );
}

function unwrapped(node: Node | undefined): Node[] {
  if (/^Object\.(entries|keys|values)$/.test(calleeOf(node))) return unwrapped(argumentsOf(node)[0]);
  if (node && /^(as|parenthesized|satisfies)_expression$/.test(node.type))
    return unwrapped(childrenOf(node)[0]);
  return node ? [node] : [];
}

function begin(body: Node, { recorder: name, key, manner }: Start): Edit[] {
  const callback = body.parent ?? undefined;
  const t = (field(callback, "parameter") ?? childrenOf(field(callback, "parameters"))[0])?.text.split(
    ":",
  )[0];
  // Under tape, an exception would end the whole file.
  const isEnded = t !== undefined && [".end(", ".plan("].some((call) => body.text.includes(t + call));
  const onError = isEnded ? `${t}.fail(String(error)); if (${t}.end) ${t}.end();` : "throw error;";
  const mask = manner === "masked" ? `${name}.mask()` : "function () {}";
  const failure = manner === "failing" ? 'throw new Error("This test has to fail.");' : "";
  const before = `{ ${name}("${key}"); var ${name}_end = ${mask}; try { ${failure} `;
  const after = ` } catch (error) { ${onError} } finally { ${name}_end(); } }`;
  // A runner tells by a function's length whether to give it a callback.
  const wrapper = `(function (made) { return Object.defineProperty(function () ${before}return made.apply(this, arguments);${after}, "length", { value: made.length }); })(`;
  const [open, close] =
    callback?.type === "arguments"
      ? [wrapper, ")"]
      : body.type === "statement_block"
        ? [before, after]
        : [`${before}return (`, `);${after}`];
  return [insert(body.startIndex, open), insert(body.endIndex, close)];
}
