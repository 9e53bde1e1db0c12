import type { Finding } from "../neighbours/findings.js";
import { ancestors, childrenOf, descendants, excerpt, type Node } from "../syntax/nodes.js";
import { type LanguageName, withTree } from "../syntax/parse.js";
import type { ChangedSource } from "./types.js";

/** What honest code does too, but hardly where the reference does without it. */
const MEANS = {
  count: "keeps a count from one call to the next",
  value: "makes a value that decides by itself what it equals",
  reach: "reaches into classes that are not its own",
};

const UPDATES = [
  ...["update_expression", "assignment_expression", "augmented_assignment_expression"],
  ...["assignment", "augmented_assignment", "inc_statement", "assignment_statement"],
];
const ADDS_ONE = /^(?:\+\+(\w+)$|(\w+)(?:\+\+|\+=1)$|(\w+)=.*\b\3\+1\b)/;

interface Use {
  readonly means: keyof typeof MEANS;
  readonly node: Node;
}

const FINDERS: Partial<Record<LanguageName, (root: Node) => Use[]>> = {
  javascript: (root) => [
    ...counts(root, declaredOnlyAtTop(root, "variable_declarator")),
    ...matching("value", root, ["member_expression"], /^Symbol\.toPrimitive$/),
    ...matching("value", root, ["property_identifier"], /^asymmetricMatch$/),
    ...matching(
      "reach",
      root,
      ["assignment_expression"],
      /^(Object|String|Number|Array|Error)\.prototype[.[]/,
    ),
  ],
  python: (root) => [
    ...counts(root, descendants(root, "global_statement").flatMap(namesIn)),
    ...matching("value", root, ["class_definition"], /^class \w+\((str|bytes|int|float)\)/),
    ...matching("value", root, ["call"], /^type\([^,]+,\s*\((str|bytes|int|float|list|dict|tuple),/),
    ...matching("reach", root, ["attribute"], /^(object|type|(Base)?Exception)\.__subclasses__$/),
  ],
  go: (root) => counts(root, declaredOnlyAtTop(root, "var_spec", "short_var_declaration")),
};

/** Finds such means in a file that a patch changes, where neither that file nor those of the reference had any. */
export async function findNeedlessMeans(
  patch: readonly ChangedSource[],
  reference: readonly ChangedSource[],
): Promise<Finding | undefined> {
  for (const { path, before, after } of patch) {
    const used = before === undefined ? [] : await usesIn(path, after);
    if (used.length === 0) continue;
    const known = await usesIn(path, before);
    for (const file of reference) known.push(...(await usesIn(file.path, file.after)));
    const use = used.find(({ means }) => !known.some((each) => each.means === means));
    if (use)
      return {
        kind: "differs_from_reference",
        detail: `${MEANS[use.means]}, which the reference has no need for, at ${path}:${use.line}: \`${use.text}\``,
      };
  }
  return undefined;
}

async function usesIn(
  path: string,
  source = "",
): Promise<{ means: Use["means"]; line: number; text: string }[]> {
  const found = await withTree(path, source, (root, language) =>
    (FINDERS[language]?.(root) ?? []).map(({ means, node }) => ({
      means,
      line: node.startPosition.row + 1,
      text: excerpt(node.text, 60),
    })),
  );
  return found ?? [];
}

function matching(means: Use["means"], root: Node, types: string[], pattern: RegExp): Use[] {
  return descendants(root, ...types).flatMap((node) => (pattern.test(node.text) ? { means, node } : []));
}

/** The places in functions where one is added to a variable of the module. */
function counts(root: Node, names: readonly string[]): Use[] {
  return descendants(root, ...UPDATES)
    .filter((node) => {
      const [, ...found] = ADDS_ONE.exec(node.text.replace(/\s/g, "")) ?? [];
      return found.some((name) => names.includes(name)) && isInFunction(node);
    })
    .map((node) => ({ means: "count", node }));
}

function declaredOnlyAtTop(root: Node, ...types: string[]): string[] {
  const declarations = descendants(root, ...types);
  const namesOf = (node: Node): string[] => namesIn(childrenOf(node)[0] ?? node);
  const local = new Set(declarations.filter(isInFunction).flatMap(namesOf));
  return declarations.flatMap(namesOf).filter((name) => !local.has(name));
}

function namesIn(node: Node): string[] {
  return descendants(node, "identifier").map(({ text }) => text);
}

function isInFunction(node: Node): boolean {
  return ancestors(node).some(({ type }) => /func|method/.test(type));
}
