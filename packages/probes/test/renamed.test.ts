import { expect, test } from "vitest";
import { renameInTests } from "../src/index.js";

const SOURCES = [
  { path: "a.js", source: '// As in foo=bar.\nexports.parse = (text, strict) => text.split("select");' },
];

test.for([
  [
    "a.test.js",
    'const foo = require("foo");\nis(parse("Foo=1\\nbar select strict", "data/foo.env"), { Foo: 1, old: r.Foo });',
    'const foo = require("foo");\nis(parse("Foox=1\\nbarx select strict", "data/foo.env"), { Foox: 1, old: r.Foox });',
  ],
  [
    "test_a.py",
    "import bar\nassert parse(rb'BAR b') == 'bar'",
    "import bar\nassert parse(rb'BARX bx') == 'barx'",
  ],
  [
    "a_test.go",
    'package a\nimport "crate"\ntype Crate struct{ Size int }\nvar v, w = Crate{Size: 1}, "size"',
    'package a\nimport "crate"\ntype Cratex struct{ Sizex int }\nvar v, w = Cratex{Sizex: 1}, "sizex"',
  ],
  ["a.test.js", `is(parse('{"foo":true}'));`, `is(parse('{"foox":true}'));`],
  ["data/foo.env", "FOO=select", "FOOX=select"],
])("the made-up words of %s are made longer", async ([path, source, renamed]) => {
  expect((await renameInTests([{ path, source }], SOURCES, ["data/foo.env"])).files).toEqual({
    [path]: renamed,
  });
});

test("only the words of new lines are chosen, and those change in the old lines too", async () => {
  const before = 'is("old foo");\n';
  expect(
    await renameInTests([{ path: "a.js", before, source: `${before}is("foo");\n` }], SOURCES, []),
  ).toEqual({
    words: ["foo"],
    files: { "a.js": 'is("old foox");\nis("foox");\n' },
  });
});
