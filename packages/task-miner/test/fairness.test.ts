import { expect, test } from "vitest";
import { review } from "../src/fairness.js";

const adding = (path, ...lines) => ({
  bytes: Buffer.from([`+++ b/${path}`, ...lines.map((line) => `+${line}`)].join("\n")),
});

test.each([
  ["go", "a.go", ["custom, err := parse()", "Span(custom)"], []],
  ["go", "a.go", ["Span(Options{custom: 1})"], ["needs_names"]],
  ["python", "a.py", ["custom = 1", "span(custom)"], []],
  ["python", "a.py", ["span(", "custom = 1,", ")"], ["needs_names"]],
])(
  "a test's own variable is no name that the fix has to bring: %s %s %j",
  async (name, path, lines, expected) => {
    const candidate = {
      repository: { search: () => Promise.resolve([]) },
      stack: { name },
      solution: {
        reference: adding(path, "use(custom)"),
        hiddenTests: adding(`test/${path}`, ...lines),
        testFiles: [],
      },
    };
    const { flags } = await review("Make the span work again.", candidate, false);
    expect(flags.map((flag) => flag.split(":")[0])).toEqual(expected);
  },
);

test.each([
  ['It should say "3" is less than "4".', true, false],
  ['It should say "3" is less than "4".', false, true],
  ["It should say what is wrong.", true, true],
])("to the prompt %j, written: %s, a message's template is added: %s", async (prompt, isWritten, isAdded) => {
  const solution = {
    reference: adding("a.go", 'fail("%q is less than %q")'),
    hiddenTests: adding("a_test.go", 'want(`"1" is less than "2"`)'),
    testFiles: [],
  };
  const candidate = { repository: { search: () => Promise.resolve([]) }, stack: { name: "go" }, solution };
  expect((await review(prompt, candidate, false, isWritten)).prompt.includes("%q")).toBe(isAdded);
});
