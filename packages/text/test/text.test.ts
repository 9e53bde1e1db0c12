import { expect, test } from "vitest";
import { fenced, firstFew, plainText, plural, suggest } from "../src/index.js";

test.each([
  [plainText("\u001b[31mred\u001b[0m\r\u202eé\nnext"), "red  é\nnext"],
  [plural(1, "task"), "1 task"],
  [plural(1200, "task"), "1,200 tasks"],
  [firstFew(["a", "b", "c"]), "a, b, c"],
  [firstFew(["a", "b", "c", "d", "e"]), "a, b, c and 2 more"],
  [fenced("a\n"), "```text\na\n```"],
  [fenced("````\nb", "diff"), "`````diff\n````\nb\n`````"],
])("gives %j", (text, expected) => {
  expect(text).toBe(expected);
});

test.each([
  ["Codx", ["codex", "gemini"], 'Did you mean "codex"?'],
  ["claude", ["claude-code", "codex"], 'Did you mean "claude-code"?'],
  ["aider", ["codex", "gemini"], "The agents are: codex, gemini."],
  ["aider", [], "There are no agents here."],
])("the hint for %s among %j", (name, known, hint) => {
  expect(suggest(name, known, "agents")).toBe(hint);
});
