import { posix } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planProbes, writeProbes } from "../src/index.js";
import { falsify, neighboursOf } from "../src/literals.js";
import { farValuesOf } from "../src/plan/far-literals.js";
import { seeded } from "../src/random.js";
import { withTree } from "../src/syntax/parse.js";

const plan = (path, source, id, { before, hasReference = false, seed = "1", confined } = {}) =>
  planProbes([{ path, source, before }], [{ id }], { seed, hasReference, confined });
const variedIn = ({ subjects }) => [
  ...new Set(
    subjects.flatMap(({ neighbours }) =>
      neighbours.flatMap(({ changes }) => changes.map(({ from }) => from)),
    ),
  ),
];
const written = (made, path, source) =>
  writeProbes(made, path, source, { channel: "/records", confined: true });

const WRAP = {
  js: (body) => [
    `const assert = require("assert")\ntest("it", async (t) => {\n  ${body}\n})\nconst check = (a, b) => assert.equal(f(a), b)\n`,
    "a.js > it",
  ],
  ts: (body) => [
    `import { f } from "./f";\ndescribe("f", () => {\n  it("it", () => { ${body} });\n});\n`,
    "a.ts > f > it",
  ],
  py: (body) => [`class TestF:\n    def test_it(self):\n        ${body}\n`, "a.py > TestF::test_it"],
  go: (body) => [`package f\n\nfunc TestIt(t *testing.T) {\n\t${body}\n}\n`, "f > TestIt"],
  rs: (body) => [`#[test]\nfn it() {\n    ${body}\n}\n`, "f > tests::it"],
  java: (body) => [`class FTest {\n  @Test void it() { ${body} }\n}\n`, "FTest > it()"],
};
const AT_START = "a failure put at the start";

test.for([
  ["js", "expect(f(4, 'a b')).toEqual({ n: 3 })", "toEqual({ n: 7 })", ["4", "'a b'"]],
  ["js", "await expect(f(4)).resolves.toBe(x)", 'toBe("none of these")', ["4"]],
  ["js", "expect(await f(4)).not.toBeNull()", "expect(await f(4)).toBeNull()", ["4"]],
  ["js", "expect(f(4)).to.be.true", "to.be.not.true", ["4"]],
  ["js", "expect(f(4)).toBeOneOfMine(3)", AT_START, ["4"]],
  ["js", "t.deepEqual([1, 2], f(4)); t.end()", "t.deepEqual([1, 6], f(4))", ["4"]],
  ["js", "assert.throws(() => f(4), /no/)", "assert.throws(async () => {}, /no/)", ["4"]],
  ["js", "assert(f(4) === 'x')", "assert(f(4) === 'nox')", ["4"]],
  ["js", "check(4, 3)", 'assert.equal(f(a), "none of these")', ["4"]],
  ["js", "const want = 9, key = 'k'; assert.equal(f({ 'n': key })[2], want)", '"none of these"', ["'k'"]],
  ["js", "assert.equal(f(0, '', null, '/'), 1e21)", "5e21", []],
  ["js", "f(4).then((x) => expect(x).toBe(3))", AT_START, ["4"]],
  ["js", "try { expect(f(4)).toBe(3) } catch {}", AT_START, ["4"]],
  ["js", "f(4)", AT_START, []],
  ["js", "expect(f(4)).resolves.toBe(3)", AT_START, ["4"]],
  ["js", "expect(f(4)).toBeTruthy", AT_START, ["4"]],
  ["js", "expect(f(4)).toBe(!1)", 'toBe("none of these")', ["4"]],
  ["js", "assert.ok(f([2, 4]))", "assert.ok(!(f([2, 4])))", ["2", "4", "[2, 4]"]],
  ["ts", "expect(f(`a`, `${x}` as 'b')).toBe(2.5)", "toBe(6.5)", ["`a`"]],
  ["py", "assert f(4, f'{x}') == [3]", "== [7]", ["4"]],
  ["py", "assert f(4) == pytest.approx(3)", "assert (not (f(4) == pytest.approx(3)))", ["4"]],
  ["py", "self.assertEqual(b'x', f(r'a'))", "b'nox'", ["r'a'"]],
  ["py", "expected = 'x'\n        assert_equal(expected, f(4))", AT_START, ["4"]],
  ["py", "self.assertAlmostEqual(f(4), 3)", AT_START, ["4"]],
  ["py", "with pytest.raises(ValueError):\n            f(4)", "pytest.raises(ValueError): pass", ["4"]],
  ["go", 'if got := F(4); got != 3 {\n\t\tt.Errorf("got %d", got)\n\t}', "got != 7", ["4"]],
  ["go", 'if !reflect.DeepEqual(F("a"), want) {\n\t\tt.Fatal("no")\n\t}', "!(!reflect.DeepEqual", ['"a"']],
  ["go", "if err := F(4); err != nil { if wantErr { return }; t.Fatal(err) }", AT_START, ["4"]],
  ["go", 'assert := assert.New(t); assert.Equal(x, F(y), "it")', AT_START, []],
  ["py", "with pytest.raises(ValueError), other(x):\n            f(4)", AT_START, ["4"]],
  ["go", "require.NoError(t, F(4))", "require.Error(", ["4"]],
  ["go", "if F(4) != 3 {\n\t\tt.Log(1)\n\t}", AT_START, []],
  ["rs", 'assert_eq!(Some(3), f("a", 255u8));', "assert_ne!(", ['"a"', "255u8"]],
  ["rs", 'assert!(f(4), "of {}", 9);', "assert!(!(f(4))", ["4"]],
  ["java", "assertEquals(3L, f(4));", "assertEquals(7L, f(4))", ["4"]],
  ["java", 'assertThat(f(4)).isEqualTo("x");', '"nox"', ["4"]],
])("in %s, with no reference, the probes of %s", async ([extension, body, twin, varied]) => {
  const [path, [source, id]] = [`a.${extension}`, WRAP[extension](body)];
  const made = await plan(path, source, id);
  expect(made.twins.at(-1).change.replace(/^.* changed to /, "")).toContain(twin);
  expect(variedIn(made)).toEqual(varied);
  expect(await withTree(path, await written(made, path, source), (root) => root.hasError)).toBe(false);
});

test.for([
  ['const { deepEqual } = require("node:assert/strict")', true],
  ['import { ok, deepEqual } from "assert"', true],
  ['var assert = require("assert"), deepEqual = assert.deepEqual', true],
  ['var assert = require("assert"), deepEqual = require("deep-equal")', false],
  ['import deepEqual from "fast-deep-equal"', false],
  ["", false],
])("after `%s`, it is %s that a wrong `deepEqual` has to fail", async ([head, fails]) => {
  const { twins } = await plan("a.js", `${head}\nit("it", () => { deepEqual(f(4), 3) })`, "a.js > it");
  expect(twins.at(-1).change).toContain(fails ? "deepEqual(f(4), 7)" : AT_START);
});

test.for([
  [
    "a.js",
    "const rows = [{ in: 2, out: 1 }, NEW];\nfor (const r of rows) test(`of ${r.in}`, () => expect(f(r.in)).toBe(r.out));",
    "{ in: 4, out: 3 }",
    "a.js > of 4",
    ["4"],
  ],
  [
    "a.js",
    'test.each([[2, 1], NEW])("of %s", (a, b) => expect(f(a)).toBe(b));',
    "[4, 3]",
    "a.js > of 4",
    ["4"],
  ],
  [
    "a.js",
    'const rows = { "a": "b", NEW };\ntest("all", () => Object.entries(rows).forEach(([a, b]) => assert.equal(f(a), b)));',
    '"c": "d"',
    "a.js > all",
    ['"c"'],
  ],
  [
    "a.py",
    'ROWS = ((2, 1), NEW)\n\n@pytest.mark.parametrize("a, b", ROWS, ids=str)\ndef test_f(a, b):\n    assert f(a) == b\n',
    "(4, 3)",
    "a.py > test_f[4-3]",
    ["4"],
  ],
  [
    "a_test.go",
    "package f\nfunc TestF(t *testing.T) {\nrows := []R{{in: 2, want: 1}, NEW}\nfor _, r := range rows {\nif F(r.in) != r.want { t.Fail() }\n}\n}",
    "{in: 4, want: 3}",
    "f > TestF",
    ["4"],
  ],
])("of a table in %s, the new row is probed alone: %s", async ([path, template, row, id, varied]) => {
  const source = template.replace("NEW", row);
  const made = await plan(path, source, id, { before: template });
  expect(variedIn(made)).toEqual(varied);
  for (const { text } of made.tests[0].copies) expect(text).not.toMatch(/2, (out: |want: )?1|"a": "b"/);
  expect(await withTree(path, await written(made, path, source), (root) => root.hasError)).toBe(false);
});

test.for([
  [
    "js",
    "expect(f(0, 9, '', '|')).toBe(3)",
    ["1", "5", "37", "4", "'kv'", "'+'", "'kv|'", "'|kv'", "'||'", "9.5", "(-9)"],
  ],
  [
    "js",
    "expect(f(x, { deep: true, dryRun: true })).toBe(true)",
    [
      "false",
      "{ dryRun: true, deep: true }",
      "{ deep: true, dryRun: true, dryRunx: true, dryRuny: true, dryRunz: true }",
      "{ dryRunx: true, deep: true, dryRun: true }",
    ],
  ],
  ["py", "assert f(x, full=False) == True", ["True"]],
  ["js", "x.a = 0; process.env.A = 0; assert(f(x)); x.b = 0", ["nothing", "1", "5"]],
  [
    "py",
    "assert f('usr/bin') == 3",
    [
      "'kv/usr/bin'",
      "'usr/in'",
      "'usr/kv'",
      "'usr/béin'",
      "'usr/bin/kv'",
      "'usr/bin/usr/bin'",
      ...[".", "-", "_", " ", "@"].map((sign) => `'usr/b${sign}in'`),
    ],
  ],
  [
    "js",
    "expect(f({ a: x, b: 9 })).toBe(3)",
    [
      "{ a: x, b: 9, bx: 9, by: 9, bz: 9 }",
      "{ bx: 9, a: x, b: 9 }",
      "{ b: 9, a: x }",
      "37",
      "4",
      "9.5",
      "(-9)",
    ],
  ],
  ["py", "assert f([x, 1]) == 3", ["[x, 1, 2, 4]", "[2, x, 1]", "[x, 1, x]", "[1, x]", "13", "1.5", "(-1)"]],
  ["go", "require.True(t, F(-128))", ["64"]],
  ["go", 'os.Chdir(filepath.Join("data")); defer os.Chdir(".."); require.True(t, F(1))', []],
  [
    "js",
    "assert(f(`1234567890`))",
    [
      "`kv 1234567890`",
      "`1234567890 kv`",
      "`123456789017`",
      "`1234567890 1234567890`",
      ...[...Array(10).keys()].map((last) => `\`123456780${last}\``),
    ],
  ],
  ["go", "require.True(t, F([]int{1}))", ["{1, 2, 4}", "{2, 1}", "{1, 1}", "13"]],
  [
    "go",
    "require.True(t, F(map[int]T{2: x, 1: x}))",
    ["{2: x, 1: x, 4: x}", "{4: x, 2: x, 1: x}", "{1: x, 2: x}", "16", "13"],
  ],
  ["go", 'require.True(t, F([1]int{1}, T{1}, fmt.Sprintf("%d", x)))', ["13", '"kv %d"']],
])("in %s, the far neighbours of %s", async ([extension, body, values]) => {
  const [path, [source, id]] = [`a.${extension}`, WRAP[extension](body)];
  const farIn = ({ subjects }) =>
    subjects[0].neighbours.flatMap(({ changes }) => changes.flatMap(({ to, isFar }) => (isFar ? to : [])));
  const made = await plan(path, source, id, { hasReference: true, confined: true });
  expect(new Set(farIn(made))).toEqual(new Set(values));
  expect(await withTree(path, await written(made, path, source), (root) => root.hasError)).toBe(false);
  expect(farIn(await plan(path, source, id))).toEqual([]);
});

test("a twin that runs alone still has the unchanged copy that can make it void", async () => {
  const [source, id] = WRAP.js("for (const n of [5, 4]) assert.ok(f(n) > 6)");
  const made = await plan("a.js", source, id);
  const [{ key, control, reportedAs }] = made.twins;
  const text = await writeProbes(made, "a.js", source, { channel: "/records", only: [key] });
  expect(text.match(/(?<=\+ ")[^"]+(?=", async)/g)).toEqual([control.label, reportedAs.label]);
});

test("a list that only sets a test up is varied whole, and not row by row", async () => {
  const [source, id] = WRAP.go("for _, n := range []int{7, 9} { Add(n) }; require.True(t, F())");
  const { tests } = await plan("a.go", source, id);
  expect(tests[0].copies.filter(({ text }) => !/\{\d+, \d+\}/.test(text))).toEqual([]);
  expect(tests[0].copies.some(({ text }) => text.includes("{8, 9}"))).toBe(true);
});

test("where every test turns green, those that use a new name are probed, on their fullest rows", async () => {
  const table = (name, rows) =>
    `func Test${name}(t *testing.T) {\nfor k, v := range map[int]int{${rows}} {\nrequire.Equal(t, v, ${name}(k))\n}\n}\n`;
  const [before, wanted] = [
    `package f\n${table("Old", "1: 1")}`,
    [{ id: "f > TestOld" }, { id: "f > TestNew" }],
  ];
  const source = `package f\n${table("Old", "1: 1, 77777: 1")}${table("New", "0: 0, 2: 2, 33: 3, 444: 4, 5555: 5")}`;
  const made = await planProbes([{ path: "a.go", source, before }], wanted, {
    seed: "1",
    hasReference: false,
  });
  expect(variedIn(made)).toEqual(["33", "444", "5555"]);
});

test("a text of the set-up is varied where it is an index too", async () => {
  const made = await plan("a.js", ...WRAP.js("put('key'); assert(f()); delete all['key']"));
  const { key, changes } = made.subjects[0].neighbours[0];
  expect(made.tests[0].copies.find((copy) => copy.key === key).text).toContain(
    `delete all[${changes[0].to}]`,
  );
});

test("the tags of a struct in Go are varied only beside a reference", async () => {
  const [source, id] = WRAP.go('var c struct{ A int `env:"A"` }\n\trequire.True(t, F(&c))');
  expect(variedIn(await plan("a.go", source, id, { hasReference: true }))).toEqual(['`env:"A"`']);
  expect(variedIn(await plan("a.go", source, id))).toEqual([]);
});

const SUBTESTS = `test("outer", (t) => {
  t.test("up", (st) => { st.equal(f(2), 1); st.end(); });
  t.test("down", (st) => { st.equal(f(4), 3); st.end(); });
  t.end();
});`;

test.for([
  ["a subtest under its own name", "a.js", SUBTESTS, "a.js > down", ["4"], "st.equal(f(4), 7)"],
  ["a subtest under its test's", "a.js", SUBTESTS, "a.js > outer > down", ["2", "4"], "st.equal(f(4), 7)"],
  [
    "a test that a call makes",
    "a.js",
    'it("down", gives(4, 3));\nfunction gives(a, b) { return function () { assert.equal(f(a), b) } }',
    "a.js > down",
    ["4"],
    AT_START,
  ],
  [
    "a test that a function declares",
    "a.js",
    'gives("up", 2, 1);\ngives("down", 4, 3);\nfunction gives(name, a, b) { it(name, () => assert.equal(f(a), b)) }',
    "a.js > down",
    ['"down"', "4", "3"],
    '"none of these"',
  ],
  [
    "a test that calls a method",
    "a.py",
    'class TestF:\n\tdef check(self, a, b):\n\t\t"""One\n\t\tcase."""\n\t\tself.assertEqual(f(a), b)\n\n\tdef test_it(self):\n\t\tself.check(4, 3)\n',
    "a.py > TestF::test_it",
    ["4"],
    "def check_(self, a, b)",
  ],
  [
    "a test that calls a function with a way out",
    "a.py",
    "def check(a, b):\n  if a:\n    assert f(a) == b\n\ndef test_it():\n    check(4, 3)\n    for _ in x: check(2, 1)\n",
    "a.py > test_it",
    ["4", "2", "1"],
    AT_START,
  ],
  [
    "a test that a class inherits",
    "a.py",
    "class Shared:\n    def test_it(self):\n        assert f(4) == 3\n\nclass TestF(unittest.TestCase, Shared):\n    pass\n",
    "a.py > TestF::test_it",
    ["4"],
    "f(4) == 7",
  ],
  [
    "a test in Go that is all in another function",
    "a_test.go",
    "package f\nfunc all(tb testing.TB) {\nif F(4) != 3 { tb.Fail() }\n}\nfunc TestF(t *testing.T) {\nall(t)\n}",
    "f > TestF",
    ["4"],
    AT_START,
  ],
  [
    "a test in Go that calls a function",
    "a_test.go",
    "package f\nfunc check(t *testing.T, a, want, other int) {\nif F(a) != want { t.Fail() }\n}\nfunc TestF(t *testing.T) {\ncheck(t, 4, 3, 2)\n}",
    "f > TestF",
    ["4"],
    AT_START,
  ],
])("%s is probed", async ([, path, source, id, varied, twin]) => {
  const made = await plan(path, source, id);
  expect([made.tests.length, variedIn(made)]).toEqual([1, varied]);
  expect(made.twins.at(-1).change).toContain(twin);
  expect(await withTree(path, await written(made, path, source), (root) => root.hasError)).toBe(false);
});

test("only the wanted test is probed, and it is found again in a file that has changed around it", async () => {
  const group = (name) => `describe("${name}", () => {\n  it("works", () => expect(f(4)).toBe(3));\n});\n`;
  const source = `\ufeff${group("up")}${group("down")}`.replaceAll("\n", "\r\n");
  const made = await plan("a.js", source, "a.js > down > works");
  const text = await written(made, "a.js", `// A new line.\n${source}`);
  expect(text).toContain(group("up"));
  expect(text).not.toContain(group("down"));
  expect(await written(made, "a.js", "it('is gone');")).toBe("it('is gone');");
});

test("the seed decides the probes, and the names of copies are made of the file's own words", async () => {
  const [source, id] = WRAP.js("expect(parse('alpha beta')).toBe(3)");
  const [first, again, other] = await Promise.all(
    ["1", "1", "2"].map((seed) => plan("a.js", source, id, { seed })),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(await written(first, "a.js", source)).not.toMatch(/probe|twin|neighbour|patchproof/i);
});

test("a neighbour of a text is another text that is no shorter, and a falsified number is another number", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.bigInt(0n, 10n ** 30n), async (text, number) => {
      for (const near of neighboursOf(JSON.stringify(text), seeded(text)).map((each) => JSON.parse(each))) {
        expect(near).not.toBe(text);
        expect(near.length).toBeGreaterThanOrEqual(text.length);
      }
      const changed = await withTree("a.js", `${number}`, (root) => falsify(root.firstChild.firstChild).text);
      expect(Number(changed)).not.toBe(Number(number));
    }),
    { seed: 18, numRuns: 200 },
  );
});

test.for([
  ["'host:123/a'", "'host:12317/a'", true],
  ["'a%5Celse/b'", "'a%5Ckv/b'", true],
  [String.raw`"\x1B[36m"`, '"kv"', true],
  ["b'bytes'", "b'béytes'", false],
])("of %s, %s is a far neighbour: %s", ([literal, far, is]) => {
  expect(farValuesOf(literal).includes(far)).toBe(is);
});

test("a far neighbour of a path is never a folder that holds it", () => {
  const part = fc.constantFrom(".", "..", "/", "a", "dir", "-");
  fc.assert(
    fc.property(fc.array(part, { maxLength: 6 }), (parts) => {
      const path = posix.resolve("/v/w/x/y/z", parts.join(""));
      for (const far of farValuesOf(JSON.stringify(parts.join(""))))
        expect(posix.relative(path, posix.resolve("/v/w/x/y/z", JSON.parse(far)))).not.toMatch(
          /^(\.\.\/)*\.\.$/,
        );
    }),
    { seed: 18, numRuns: 2000 },
  );
});

test.for([
  ["n := 1", "c kind", 1],
  ["kind := 1", "c kind", 0],
  ["limit := 1", "c int", 0],
  ["c := 1", "c int", 1],
])(
  "after `%s`, a Go helper with `%s` is copied into the test %i times",
  async ([declared, parameter, count]) => {
    const [source, id] = WRAP.go(`${declared}\n\tcheck(t, 4)`);
    const helper = `func check(t *testing.T, ${parameter}) {\n\tif F(c) != limit {\n\t\tt.Fail()\n\t}\n}\n`;
    expect((await plan("a.go", source + helper, id)).subjects[0].assertions).toHaveLength(count);
  },
);

test("outside a sandbox, no switch is turned, no setting is dropped and no number is negative", async () => {
  const [source, id] = WRAP.js("x.port = 1; assert(f(x, true))");
  const { subjects } = await plan("a.js", source, id, { hasReference: true });
  expect(subjects[0].neighbours.map(({ changes: [{ to }] }) => to)).toEqual(["2", "4", "13"]);
});
