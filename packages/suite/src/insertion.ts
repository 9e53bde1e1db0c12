import { isMap, isNode, isSeq, stringify } from "yaml";
import { parseYaml } from "./syntax.js";

/** `added` takes the place of the text from `from` up to `to`. */
interface Insertion {
  readonly from: number;
  readonly to?: number;
  readonly added: string;
}

/**
 * Where further tasks go in a suite's text. Printing the parsed file again would change what YAML reads
 * as a number, such as the hash `0012e45`.
 */
export function insertionOf(tasks: readonly object[], file: string, text: string): Insertion {
  const { contents: root } = parseYaml(file, text).document;
  const isJson = /\.jsonc?$/i.test(file);
  const list: unknown = isMap(root) ? root.get("tasks", true) : undefined;
  const [start = 0, end = 0] = (isNode(list) ? list.range : root?.range) ?? [];
  const column = (at: number): number => at - text.lastIndexOf("\n", at - 1) - 1;
  const asJson = tasks.map((task) => `\n${indent(JSON.stringify(task, null, 2), 4)}`).join(",");
  const asYaml = (by: number): string =>
    `${tasks.map((task) => indent(stringify([task], { lineWidth: 0 }).trimEnd(), by)).join("\n\n")}\n`;
  const afterLine = (at: number, added: string): Insertion => {
    const from = text.indexOf("\n", Math.max(0, at - 1)) + 1;
    return from > 0 ? { from, added } : { from: text.length, added: text === "" ? added : `\n${added}` };
  };

  if (isSeq(list) && !list.flow) return afterLine(end, `\n${asYaml(column(start))}`);
  const last: unknown = isSeq(list) ? list.items.at(-1) : undefined;
  if (isNode(last)) return { from: last.range?.[1] ?? end, added: `,${asJson}` };
  if (isMap(root) && root.flow) {
    if (list) return { from: start, to: end, added: `[${asJson}\n  ]` };
    return { from: start + 1, added: `\n  "tasks": [${asJson}\n  ]${root.items.length > 0 ? "," : "\n"}` };
  }
  if (!isMap(root))
    return afterLine(text.length, isJson ? `{\n  "tasks": [${asJson}\n  ]\n}\n` : `tasks:\n${asYaml(2)}`);
  const margin = column(root.range?.[0] ?? 0);
  if (!list) return afterLine(end, `${" ".repeat(margin)}tasks:\n${asYaml(margin + 2)}`);
  // An empty list goes, and a comment after it stays.
  const { from, added } = afterLine(end + 1, asYaml(margin + 2));
  return { from: start, to: from, added: text.slice(end, from) + added };
}

/** Only a line feed starts a line here. A multiline pattern would also take U+2028, inside a prompt, for one. */
function indent(text: string, by: number): string {
  return text.replace(/(?<=^|\n)(?=[^\n])/g, " ".repeat(by));
}
