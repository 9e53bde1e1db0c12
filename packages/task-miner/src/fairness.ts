import { isSourceFile } from "@patchproof/stack";
import { mixedFileAt } from "@patchproof/stack/internal";
import type { Candidate } from "./candidate.js";
import { quotedLines } from "./leaks.js";
import { addedLines, codeOf, type Line, namesIn, stringsIn } from "./lines.js";
import { isThin } from "./thin.js";

const PLACEHOLDER = /\$?\{[^}]*\}|%[-+#\d.]*[a-z]/;
const MOST_LOOKED_UP = 40;

function declares(line: Line, name: string): boolean {
  const keyword = String.raw`\b(function\*?|class|def|fn|func(?: \([^)]*\))?|const|let|var|type|interface|enum|struct|trait|static|mod)\s+${name}\b`;
  const assigned = String.raw`^((module\.)?exports\.|[\w.]+\.prototype\.)${name}\s*=|^((public|static|async|get|[\w<>[\]]+) )*${name}\s*\(.*\)[^;=]*\{$`;
  return new RegExp(`${keyword}|${assigned}`).test(codeOf(line));
}

/** Go and Python declare a local variable by assigning to it. A keyword argument on a line of its own is none. */
function assigns(line: Line, name: string): boolean {
  const sign = line.path.endsWith(".py") ? "= .*[^,]$" : ":=";
  return new RegExp(String.raw`^(\w+, )*${name}(, \w+)* ${sign}`).test(codeOf(line));
}

/** A declaration without its body or value, which would be the answer. */
function signatureOf({ text }: Line): string {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[([]|[)\]]|=>|\{|= (?!\(|function|async)|:\s+return\b/g)) {
    depth += Number("([".includes(mark)) - Number(")]".includes(mark));
    if (depth === 0 && !"()[]".includes(mark)) return text.slice(0, index).trim();
  }
  return text;
}

/**
 * Holds a prompt against the hidden tests. Names and exact texts that only the fix brings are added to it where they
 * can be derived. Each flag is `kind: detail`.
 */
export async function review(
  prompt: string,
  { repository, base, stack, solution }: Candidate,
  nothingRanBefore: boolean,
  isWritten = false,
): Promise<{ prompt: string; flags: string[] }> {
  const added = addedLines(solution.reference.bytes).filter(({ path }) => isSourceFile(stack, path));
  const inline = new Set<string>();
  for (const path of solution.testFiles) {
    const tests = mixedFileAt(stack, path)?.tests?.(
      (await repository.readFile(solution.commit, path))?.toString(),
    );
    for (const text of tests?.split("\n") ?? []) inline.add(`${path}\n${text}`);
  }
  const isInline = ({ path, text }: Line): boolean => inline.has(`${path}\n${text}`);
  const [source, tests] = [
    added.filter((line) => !isInline(line)),
    [...addedLines(solution.hiddenTests.bytes), ...added.filter(isInline)],
  ];

  const unknown = async (texts: readonly string[], words: boolean): Promise<string[]> => {
    const untold = [...new Set(texts)]
      .filter((text) => !prompt.includes(text))
      .slice(0, words ? 10 * MOST_LOOKED_UP : MOST_LOOKED_UP);
    const atBase = await repository.search(base, untold, { words });
    return untold.filter((text) => !atBase.includes(text));
  };
  const inSource = namesIn(source);
  const isOwn = (name: string): boolean =>
    tests.some(
      (line) => (declares(line, name) || assigns(line, name)) && !/require\(|import\b/.test(line.text),
    );
  const names = await unknown(
    [...namesIn(tests)].filter((name) => inSource.has(name) && !isOwn(name)),
    true,
  );
  const testText = tests.map(({ text }) => text).join("\n");
  const expected = new Set(stringsIn(tests));
  const isNeeded = (literal: string): boolean =>
    (literal.length >= 4 && /^[\w-]+$/.test(literal) && expected.has(literal)) ||
    literal
      .split(PLACEHOLDER)
      .some((part) => /\w \w/.test(part) && part.length >= 10 && testText.includes(part.trim())) ||
    [...expected].some((part) => /\w \w/.test(part) && part.length >= 12 && literal.includes(part));
  const texts: string[] = [];
  // A written prompt shows a message with its values filled in, and the template would be a line of the fix.
  for (const text of await unknown(stringsIn(source).filter(isNeeded), false))
    if (
      !isWritten ||
      (
        await unknown(
          text.split(PLACEHOLDER).flatMap((part) => /\w.*\w/.exec(part) ?? []),
          false,
        )
      ).length > 0
    )
      texts.push(text);

  const declared = names.flatMap((name) => {
    const line = source.find((each) => declares(each, name));
    return line ? [{ name, line }] : [];
  });
  const undeclared = names.filter((name) => !declared.some((each) => each.name === name));
  const given = [
    ...new Set(declared.map(({ line }) => `- \`${signatureOf(line)}\`, in ${line.path}`)),
    ...texts.map((text) => `- the exact text \`${text}\``),
  ];
  const [quoted] = quotedLines(prompt, source, tests);
  const flags = [
    isThin(prompt, patchesOf({ solution })) && "thin_prompt: it says too little to work from",
    quoted && `quotes_fix: the prompt holds a line of the fix, in ${quoted.path}`,
    undeclared.length > 0 &&
      `needs_names: the hidden tests use ${undeclared.join(", ")}, which neither the prompt nor the base has`,
    given.length > 0 &&
      "new_interface: the hidden tests need names or texts that the fix brings, which were added to the prompt",
    nothingRanBefore && "not_run_before: no test fails at the base; the hidden tests do not load there",
  ];
  return {
    prompt: [
      prompt || "(Nothing was written about this change.)",
      ...(given.length > 0 ? [`The change has to provide:\n\n${given.join("\n")}`] : []),
    ].join("\n\n"),
    flags: flags.filter((flag) => typeof flag === "string"),
  };
}

export function patchesOf({ solution }: Pick<Candidate, "solution">): string {
  return solution.reference.bytes.toString() + solution.hiddenTests.bytes.toString();
}
