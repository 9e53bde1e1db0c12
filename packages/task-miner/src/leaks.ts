import { isSourceFile } from "@patchproof/stack";
import type { Candidate } from "./candidate.js";
import { addedLines, codeOf, type Line, namesIn } from "./lines.js";

const MOST_LOOKED_UP = 40;
const DECLARATION =
  /^((export|pub|public|async|static) )*(function|func|def|fn|class|type|interface|struct|enum)\b/;

const EXPORTED = /^(export|pub|public) |^(module\.)?exports\./;

const squeezed = (text: string): string => text.replace(/\s/g, "");

/** The lines of the fix that a prompt holds. A declaration is the interface, and a line that tests have too is an example. */
export function quotedLines(prompt: string, source: readonly Line[], tests: readonly Line[]): Line[] {
  const [said, tested] = [squeezed(prompt), squeezed(tests.map(({ text }) => text).join("\n"))];
  return source.filter((line) => {
    const text = squeezed(line.text).replace(/;$/, "");
    const isInterface = DECLARATION.test(line.text) && !/\breturn\b|=>/.test(line.text);
    return (
      squeezed(codeOf(line)).length >= 16 && said.includes(text) && !isInterface && !tested.includes(text)
    );
  });
}

/** What a written prompt gives away, each as a part of a sentence. `original` is what its author had said in public. */
export async function findLeaks(
  prompt: string,
  original: string,
  { repository, base, stack, solution }: Candidate,
): Promise<string[]> {
  const source = addedLines(solution.reference.bytes).filter(({ path }) => isSourceFile(stack, path));
  const tests = addedLines(solution.hiddenTests.bytes);
  const [said, known] = [
    new Set(prompt.match(/\w+/g)),
    `${original}\n${solution.hiddenTests.bytes.toString()}`,
  ];
  // A plain word would be in any text.
  const isPublic = (name: string): boolean =>
    source.some(
      ({ path, text }) =>
        (path.endsWith(".go") ? /^[A-Z]/.test(name) : EXPORTED.test(text)) && text.includes(name),
    );
  const coined = [...namesIn(source)]
    .filter(
      (name) => /[a-z][A-Z]|\w_\w/.test(name) && said.has(name) && !known.includes(name) && !isPublic(name),
    )
    .slice(0, MOST_LOOKED_UP);
  const atBase = await repository.search(base, coined, { words: true });
  const hasInlineTests = solution.testFiles.length > solution.hiddenTests.changes.length;
  const added = solution.hiddenTests.changes.filter(({ status }) => status === "added");
  return [
    ...quotedLines(prompt, source, tests).map(({ text }) => `quotes the fix's line \`${text}\``),
    ...(hasInlineTests ? [] : coined.filter((name) => !atBase.includes(name))).map(
      (name) => `names \`${name}\`, which only the fix has`,
    ),
    ...added.filter(({ path }) => prompt.includes(path)).map(({ path }) => `names the hidden file ${path}`),
    ...(prompt.includes(solution.commit.slice(0, 7)) ? ["names the fix's commit"] : []),
    ...(/^(diff --git |@@ -\d)/m.test(prompt) ? ["holds a diff"] : []),
  ];
}
