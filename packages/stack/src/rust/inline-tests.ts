import { blank, endOfDeclaration } from "../braces.js";
import type { MixedFile } from "../types.js";

const LITERALS =
  /\/\/.*|\/\*(?:\/\*[^]*?\*\/|[^])*?\*\/|\b[bc]?r(#*)"[^]*?"\1|"(?:[^"\\]|\\[^])*"|'(?:[^'\\\n]|\\[^'\n]*|\\')'/gu;
const TEST_ATTRIBUTE = /#\[\s*(?:cfg\(\s*(?:all\(\s*)?test\b|(?:\w+::)?test\b|rstest\b|test_case\b)/g;
const NAME = /\b(?:mod|fn|struct|enum|trait|type|const(?! +fn)|static|union|macro_rules!)\s*\w+/;
const DOC_BLOCK = /(?:^[ \t]*\/\/[/!].*\n)+/gm;

interface Part {
  /** The same in two versions of a file, wherever the part has moved. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** A test item at the top of its file can be added and removed. A comment or a nested item only replaces another. */
  readonly free: boolean;
  readonly isTest: boolean;
}

/** Rust keeps unit tests and doctests in the file that they test, so they are put back piece by piece. */
export const rustSource: MixedFile = {
  path: /\.rs$/,

  forGrading({ base, patched, solution }) {
    // The tests of a new file are no part of the task, whichever patch brings them.
    const tested = base === undefined ? "" : (solution ?? base);
    const wanted = new Map(
      partsOf(tested)
        .filter(({ isTest }) => isTest)
        .map((part) => [part.key, part]),
    );
    let [text, at] = ["", 0];
    const dropped = new Set<string>();
    for (const part of partsOf(patched)) {
      text += patched.slice(at, part.start) + (wanted.get(part.key)?.text ?? (part.free ? "" : part.text));
      if (part.free && !wanted.has(part.key)) dropped.add(part.key.replace(/#\d+$/, ""));
      at = part.end;
      wanted.delete(part.key);
    }
    const missing = [...wanted.values()].filter(({ free }) => free).map((part) => `\n${part.text}\n`);
    // Where a patch has one item for tests and another for use, the tests get the one for use.
    const forUse = (attribute: string, offset: number, whole: string): string =>
      dropped.has(NAME.exec(whole.slice(offset, offset + 500))?.[0] ?? "") ? "" : attribute;
    return (text + patched.slice(at)).replace(/#\[cfg\(not\(test\)\)\]/g, forUse) + missing.join("");
  },

  // Adding to a test module is good practice, so only a line that is gone counts.
  changesTests(base, patched) {
    const kept = new Set(testLines(patched));
    return testLines(base).some((line) => !kept.has(line));
  },

  dependencies: () => "",
  tests: (text) => testLines(text).join("\n"),
};

function testLines(text = ""): string[] {
  const parts = partsOf(text).filter(({ isTest }) => isTest);
  const code = parts.flatMap((part) =>
    part.key.startsWith("doc") ? (part.text.match(/```[^]*?```/g) ?? []) : [part.text],
  );
  return code.flatMap((each) => each.split("\n").map((line) => line.trim())).filter(Boolean);
}

function partsOf(text: string): Part[] {
  const code = blank(text, LITERALS);
  const parts: Part[] = [];
  const add = (name: string, start: number, end: number, traits: Pick<Part, "free" | "isTest">): void => {
    const repeats = parts.filter(({ key }) => key.startsWith(`${name}#`)).length;
    parts.push({ key: `${name}#${repeats}`, start, end, text: text.slice(start, end), ...traits });
  };
  for (const { index } of code.matchAll(TEST_ATTRIBUTE)) {
    if (index < (parts.at(-1)?.end ?? 0)) continue;
    const before = code.slice(0, index);
    const start = index - (/(?:#\[[^\]]*\]\s*)*$/.exec(before.slice(-500))?.[0].length ?? 0);
    const end = endOfDeclaration(code, index);
    const head =
      code
        .slice(index, end)
        .replace(/#\[[^\]]*\]/g, "")
        .split(/[{;]/)[0] ?? "";
    const free = before.split("{").length === before.split("}").length;
    const name = NAME.exec(head)?.[0] ?? head.trim();
    // Inside other items, the attribute may sit on a field or a statement.
    if (free || /^(mod|fn)\b/.test(name)) add(name, start, end, { free, isTest: true });
  }
  const items = [...parts];
  for (const { index, 0: block } of text.matchAll(DOC_BLOCK)) {
    if (items.some(({ start, end }) => index >= start && index < end)) continue;
    const end = index + block.length;
    const documented = block.trimStart().startsWith("//!")
      ? "module"
      : (NAME.exec(code.slice(end, end + 1000).split(/[{;,]/)[0] ?? "")?.[0] ?? "");
    add(`doc ${documented}`, index, end, { free: false, isTest: block.includes("```") });
  }
  return parts.sort((a, b) => a.start - b.start);
}
