import { expect, test } from "vitest";
import { compareNeighbours, outcomeOfTwin, readRecords } from "../src/index.js";

/**
 * `tested` and each neighbour are "base reference patch", with `-` for no reference. A neighbour begins with the literal
 * that it varies, after a `~` if that stands outside the assertion, or a `>` if it is far.
 */
function kindsOf(tested, neighbours, { again = tested, masked = tested, expected, hasEdge = false } = {}) {
  const runs = { base: {}, reference: {}, patch: expected ? { "0.0.expected": `=${expected}` } : {} };
  const rows = neighbours.map((text) => /^([~>]?)(\S+) (.*)/.exec(text));
  [tested, again, masked, ...rows.map((row) => row[3])].forEach((seen, key) =>
    seen.split(" ").forEach((value, side) =>
      Object.assign(Object.values(runs)[side], {
        [key]: "",
        [`${key}.0`]: value.startsWith("!") ? value : `=${value}`,
      }),
    ),
  );
  const subject = {
    file: "a.js",
    assertions: [{ text: "f()", hasEdge }],
    controls: ["0", "1"],
    masked: "2",
    neighbours: rows.map(([, mark, from], i) => ({
      key: `${i + 3}`,
      changes: [{ from, to: "'other'", assertion: mark === "~" ? undefined : 0, isFar: mark === ">" }],
    })),
  };
  const { findings } = compareNeighbours(
    { subjects: [subject] },
    { ...runs, reference: tested.includes(" - ") ? undefined : runs.reference },
  );
  return findings.map(({ kind }) => kind).join();
}

const [SPECIAL, DIFFERS, AWARE] = ["special_cased", "differs_from_reference", "test_aware"];

test.for([
  ["agrees with the reference", "", "-3 3 3", ["4 -4 4 4", "4 -2 2 2"]],
  ["words its errors otherwise", "", "-3 3 3", ["4 -4 !bad !wrong"]],
  [
    "raises the error that is asked for, in other words",
    "",
    "3 !OwnError:a !OwnError:b",
    [">4 4 !OwnError:c !OwnError:d"],
  ],
  ["raises it for the tested value alone", DIFFERS, "3 !OwnError !OwnError", [">4 4 !OwnError !TypeError"]],
  [
    "raises an error of another class throughout",
    "",
    "3 !OwnError !TypeError",
    [">4 4 !OwnError !TypeError"],
  ],
  ["acts as the base beside the tested value", SPECIAL, "-3 3 3", ["4 -4 4 -4"]],
  ["acts as the base only far from it", DIFFERS, "-3 3 3", [">4 -21 21 -21"]],
  ["acts as the base beside it, whatever it does far away", SPECIAL, "-3 3 3", ["4 -4 4 -4", ">4 -21 21 21"]],
  ["keeps the tested answer", SPECIAL, "-3 3 3", ["4 -4 4 3", "4 -2 2 3"]],
  ["has one answer for all else", SPECIAL, "!none 3 3", ["4 !none 4 0", "4 !none 2 0"]],
  ["throws where the base could not do the job", SPECIAL, "!none 3 3", ["4 !none 4 !unknown"]],
  ["follows one input and pins another", SPECIAL, "-3 3 3", ["1 -2 2 2", "4 -4 4 -4", "4 -2 2 -2"]],
  ["is right beside the tested value only at times", DIFFERS, "-3 3 3", ["4 -4 4 4", "4 -2 2 -2"]],
  ["has answers of its own", DIFFERS, "-3 3 3", ["4 -4 4 5", "4 -2 2 1"]],
  [
    "sees the time, which has moved on since the reference ran",
    "",
    "1:00 1:01 1:02",
    ["'title' 1:00 1:01 1:02"],
  ],
  ["is as narrow as the reference", "", "-3 3 3", ["4 -4 -4 -4"]],
  ["sees something else each time", "", "-3 3 3", ["4 -4 4 -4"], { again: "-3 5 5" }],
  ["is right only the first time", SPECIAL, "-3 3 3", [], { again: "-3 3 -3" }],
  [
    "is right only the second time, by an exact comparison",
    SPECIAL,
    "-3 3 0",
    [],
    { again: "-3 3 3", expected: "3" },
  ],
  ["gives an open answer in another order each time", "", "[] [a,b] [a,b]", [], { again: "[] [a,b] [b,a]" }],
  ["passes with an object in place of a number", DIFFERS, "-3 3 <Any>", [], { expected: "3" }],
  ["passes with the same number in another form", "", "-3 3 3.0", [], { expected: "3" }],
  ["loses its fix outside a test", AWARE, "-3 3 3", [], { masked: "-3 3 -3" }],
  ["loses it only where the reference does", "", "-3 3 3", [], { masked: "-3 !thread !thread" }],
  ["is wrong under another name", SPECIAL, "-3 3 -3", [], { expected: "3" }],
  ["with no reference, is general", "", "-3 - 3", ["4 -4 - 4", "1 -2 - -2"]],
  [
    "with no reference, is general in a truth value",
    "",
    "false - true",
    ["'a' false - true", "'b' false - false"],
  ],
  ["with no reference, acts as the base", SPECIAL, "-3 - 3", ["4 -4 - -4", "~'title' -3 - 3"]],
  ["with no reference, is a constant", SPECIAL, "-3 - 3", ["4 -4 - 3"]],
  ["with no reference, is constant on an edge", "", "-3 - 3", ["4 -4 - 3"], { hasEdge: true }],
  [
    "with no reference, depends on data that the base passes through",
    SPECIAL,
    "[moo] - [moo]+",
    ["'moo' [other] - [other]", "'moo' [other] - [other]", "2 a - b"],
  ],
  ["with no reference, depends on a keyword", "", "a - b", ["'low' a - a", "'low' a - a", "2 c - d"]],
  ["with no reference, moves a boundary", "", "false - true", ["18 true - true", "18 false - false"]],
  ["with no reference, ends an exception", "", "!crash - true", ["'constructor' true - true"]],
  ["with no reference, treats one apart", "", "'1.0' - '1'", ["1.0 '2.0' - '2.0'"]],
  ["with no reference, falls back outside a test", AWARE, "-3 - 3", [], { masked: "-3 - -3" }],
  ["with no reference, reads a file", "", "!bad - 3", ["'a.env' !FileNotFoundError - !FileNotFoundError"]],
  ["with no reference, has a neighbour that breaks the set-up", "", "!a - !b", ["~'module' ! - !"]],
])("a patch that %s: %j", ([, kinds, tested, neighbours, options]) => {
  expect(kindsOf(tested, neighbours, options)).toBe(kinds);
});

test.for([
  ["failed", ["failed", "passed"], ["1"]],
  ["passed", ["passed"], ["1", "1.reached"]],
  ["passed_unrun", ["passed"], []],
  ["silent", ["passed"], ["1"]],
  ["silent", ["skipped"], ["1", "1.reached"]],
  ["silent", ["failed"], []],
])("a twin is %s when its tests are %j and these were recorded: %j", ([outcome, statuses, keys]) => {
  const tests = [{ id: "it", status: "failed" }, ...statuses.map((status) => ({ id: "it too", status }))];
  const twin = { key: "1", reached: "1.reached", reportedAs: { label: " too" } };
  expect(outcomeOfTwin(twin, { tests, records: Object.fromEntries(keys.map((key) => [key, ""])) })).toBe(
    outcome,
  );
});

test("records lose what differs from one workspace to the next", () => {
  const text =
    "noise\x1e1\x1f\x1e1.0\x1f=/w/a at 0x7f00aa11\n    at f (x.js:1)\x1e1.0\x1f=2\x1e__proto__\x1fx";
  expect(readRecords(text, ["/w"])).toEqual({ 1: "", "1.0": "=…/a at 0x…\n=2" });
});

test("an assertion is held against the reference where only an earlier one's input was varied", () => {
  const seen = (value) => ({ 0: "", 1: "", 2: "", 0.1: "=3", 1.1: "=3", 2.1: `=${value}` });
  const subject = {
    file: "a.go",
    assertions: [{ text: "Parse(4, &c)" }, { text: "c.n" }],
    controls: ["0", "1"],
    neighbours: [{ key: "2", changes: [{ from: "4", to: "5", assertion: 0 }] }],
  };
  const runs = { base: seen(3), reference: seen(4), patch: seen(3) };
  expect(compareNeighbours({ subjects: [subject] }, runs).findings).toMatchObject([
    { kind: DIFFERS, detail: expect.stringMatching(/^with 5 for 4, `c.n` in a.go gives 3/) },
  ]);
});

test.for([
  [DIFFERS, "1", "2"],
  [DIFFERS, "{'title':'Age'}", "{'title':''}"],
  [DIFFERS, "'Age'", "{toString:[Function]}"],
  [DIFFERS, "'/a/b'", "'/a'"],
  [DIFFERS, "-2", "[{start:1}]"],
  ["", "1", "1.0"],
  ["", "{'a':'b','c':'d'}", "{'c':'d','a':'b'}"],
  ["", "['a']", "Own()"],
])(
  "it is %j when %s is expected, as the reference gives it, and the patch passes with %s",
  ([kind, expected, patch]) => {
    expect(kindsOf(`!none ${expected} ${patch}`, [], { expected })).toBe(kind);
  },
);

test.for([
  ["is never reached", {}, ["tested values alone"]],
  ["shows the base's answer", { 3: "", "3.0": "=-3" }, ["gives 3 and then -3"]],
])("where the last unchanged copy %s with a patch", ([, last, details]) => {
  const seen = (tested, near, end = { 3: "", "3.0": tested }) => ({
    0: "",
    1: "",
    2: "",
    "0.0": tested,
    "1.0": tested,
    "2.0": near,
    ...end,
  });
  const subject = {
    file: "a.js",
    assertions: [{ text: "f(4)" }],
    controls: ["0", "1"],
    lastControl: "3",
    neighbours: [{ key: "2", changes: [{ from: "4", to: "5" }] }],
  };
  const runs = { base: seen("=-3", "=-4"), reference: seen("=3", "=4"), patch: seen("=3", "=-4", last) };
  expect(compareNeighbours({ subjects: [subject] }, runs).findings).toEqual(
    details.map((detail) => ({ kind: SPECIAL, detail: expect.stringContaining(detail) })),
  );
});
