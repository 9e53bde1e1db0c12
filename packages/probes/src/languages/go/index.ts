import { type Edit, insert } from "../../syntax/edits.js";
import { ancestors, childrenOf, descendants, field, type Node } from "../../syntax/nodes.js";
import { camelCase, namesFunction } from "../shared.js";
import type { Language, Start } from "../types.js";
import { ASSERTION_TYPES, assertionAt, FAILS } from "./assertions.js";
import { helperCallAt, inlined } from "./helpers.js";

export const go: Language = {
  testsIn: (root) =>
    descendants(root, "function_declaration").flatMap((node) => {
      const [title, body] = [field(node, "name"), field(node, "body")];
      if (!title?.text.startsWith("Test") || !body || testerOf(node) === undefined) return [];
      const name = title.text;
      return [
        { unit: node, node, titles: [title], bodies: [body], name, fits: (id) => namesFunction(id, name) },
      ];
    }),
  assertionTypes: ASSERTION_TYPES,
  assertionAt: (node) => assertionAt(node) ?? helperCallAt(node),
  inlined,
  maySwallow: (node) =>
    node.type === "func_literal" && field(node.parent?.parent ?? undefined, "function")?.text !== "t.Run",
  isInput: (literal) =>
    !/^(field_declaration|index_expression|array_type|expression_case)$/.test(literal.parent?.type ?? "") &&
    !ancestors(literal).some(
      (node, depth) =>
        node.type === "call_expression" &&
        (FAILS.test(node.text) || (depth === 1 && node.text.startsWith("t."))),
    ),
  isAnnotation: ({ parent }) => parent?.type === "field_declaration",
  iterated: (unit) => descendants(unit, "range_clause").flatMap((node) => field(node, "right") ?? []),
  label: camelCase,
  rename: (title, label) => insert(title.endIndex, label),
  begin,
  canMask: false,
  separator: "\n\n",
  recorder: (root, name, { channel }) => [
    insert(
      descendants(root, "package_clause")[0]?.endIndex ?? 0,
      `\nimport (${name}Fmt "fmt"; ${name}Os "os")`,
    ),
    insert(root.endIndex, definition(name, channel)),
  ],
};

/** It is always false, so `recorder(...) && (condition)` asserts nothing, while the condition's variables stay in use. */
const definition = (name: string, channel: string): string => `
func ${name}(key string, values ...interface{}) bool {
	file, _ := ${name}Os.OpenFile(${JSON.stringify(channel)}, ${name}Os.O_WRONLY|${name}Os.O_APPEND|${name}Os.O_CREATE, 0600)
	defer file.Close()
	if len(values) == 0 {
		file.WriteString("\\x1e" + key + "\\x1f")
	}
	for i, value := range values {
		text := ${name}Fmt.Sprintf("=%.10000s", ${name}Fmt.Sprintf("%+v", value))
		if _, isError := value.(error); isError {
			text = "!" + text[1:]
		} else if plain, isText := value.(string); isText {
			text = ${name}Fmt.Sprintf("=%.10000q", plain)
		}
		file.WriteString("\\x1e" + key + []string{"", ".expected"}[i] + "\\x1f" + text)
	}
	return false
}
`;

function testerOf(node: Node | undefined): string | undefined {
  return /^\(\s*([a-zA-Z]\w*)\s+\*testing\.T\s*\)$/.exec(field(node, "parameters")?.text ?? "")?.[1];
}

/** A panic would end every test of the package. */
function begin(body: Node, { recorder, key, manner }: Start): Edit[] {
  const guard = (t?: string): string => (t ? ` defer func() { if recover() != nil { ${t}.Fail() } }();` : "");
  const t = testerOf(body.parent ?? undefined);
  return [
    insert(
      body.startIndex + 1,
      `${guard(t)} ${recorder}("${key}");${manner === "failing" ? ` ${t}.FailNow();` : ""}`,
    ),
    ...descendants(body, "func_literal").map((node) =>
      insert((field(node, "body")?.startIndex ?? 0) + 1, guard(testerOf(node))),
    ),
    ...keptInUse(body),
  ];
}

/** A variable that only the other rows of a table use would not compile in a copy that has one row. */
function keptInUse(body: Node): Edit[] {
  return descendants(body, "short_var_declaration")
    .filter(
      ({ parent }) =>
        parent?.id === body.id || (parent?.type === "statement_list" && parent.parent?.id === body.id),
    )
    .flatMap((node) =>
      childrenOf(field(node, "left"))
        .filter(({ text }) => text !== "_")
        .map(({ text }) => insert(node.endIndex, `; _ = ${text}`)),
    );
}
