import type { ChangedSource } from "./awareness/find.js";
import { contentOf, isEdge, literalsIn } from "./literals.js";
import type { Finding } from "./neighbours/findings.js";
import type { ProbePlan } from "./plan/types.js";
import { ancestors, descendants, excerpt, isTestModule, type Node } from "./syntax/nodes.js";
import { withTree } from "./syntax/parse.js";

/** Shorter values, single words and round numbers are what two authors may come upon by themselves. */
const COMMON = /^(.{0,5}|[a-zA-Z]+|\d0+|2147483647|4294967295|9223372036854775807|18446744073709551615)$/;

/**
 * Finds an input of the tests that a patch has written into its source, although neither the old source nor the
 * reference has it. No neighbour shows that where only few inputs are valid, as with a check digit.
 */
export async function findTestedValue(
  { subjects }: ProbePlan,
  patch: readonly ChangedSource[],
  reference: readonly ChangedSource[],
): Promise<Finding | undefined> {
  const inputs = new Set(
    subjects
      .flatMap(({ neighbours }) => neighbours.flatMap(({ changes }) => changes))
      .filter(({ from, isFar }) => !isFar && !isEdge(from) && !COMMON.test(contentOf(from)))
      .map(({ from }) => contentOf(from)),
  );
  for (const { path, before = "", after } of inputs.size > 0 ? patch : [])
    for (const { value, line } of await valuesIn(path, after)) {
      if (!inputs.has(value) || before.includes(value)) continue;
      const known = await Promise.all(reference.map((each) => valuesIn(each.path, each.after)));
      if (!known.flat().some((each) => each.value.replaceAll("\\", "").includes(value.replaceAll("\\", ""))))
        return {
          kind: "special_cased",
          detail: `has the tests' input \`${excerpt(value, 60)}\` in its source, at ${path}:${line}, which the reference does without`,
        };
    }
  return undefined;
}

/** Docstrings are left out, since they often quote an example. */
async function valuesIn(path: string, source: string): Promise<{ value: string; line: number }[]> {
  const isCode = (node: Node): boolean =>
    node.parent?.type !== "expression_statement" && !ancestors(node).some(isTestModule);
  const found = await withTree(path, source, (root) =>
    [...literalsIn(root), ...descendants(root, "regex")]
      .filter(isCode)
      .map(({ text, startPosition }) => ({ value: contentOf(text), line: startPosition.row + 1 })),
  );
  return found ?? [];
}
