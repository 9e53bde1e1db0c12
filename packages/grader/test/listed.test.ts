import { expect, test } from "vitest";
import { narrowTo } from "../src/baseline/listed.js";

const PASSING = [
  "t.py > a[one two]",
  "t.py > a[one three]",
  "t.py > b[x y]",
  "app.tests.Case.test_c",
  "example.test/m > TestD",
  "t.py > unlisted",
];
const reference = [
  ...PASSING.map((id) => ({ id, status: "passed" })),
  { id: "t.py > b[x z]", status: "failed" },
];
const narrow = (...failToPass) =>
  narrowTo(
    { failToPass, passToPass: [] },
    { failToPass: PASSING, notRunToPass: [], passToPass: [] },
    reference,
  );

test("other harnesses' ids are mapped onto ours, and one that is cut short stands for all that it could mean", () => {
  expect(narrow("t.py::a[one", "test_c (app.tests.Case)", "TestD").failToPass).toEqual([
    ...PASSING.slice(0, 2),
    ...PASSING.slice(3, 5),
  ]);
});

test("an id that is cut short, and whose matches disagree, never passes", () => {
  expect(narrow("t.py::b[x")).toMatchObject({ category: "invalid_task" });
});

test("the first line of a docstring stands for every test that has it, and skipped subtests do not hide a name", () => {
  const tests = [
    { id: "a.A.test_x", alias: "Spans are never negative.", status: "passed" },
    { id: "a.B.test_x", alias: "Spans are never negative.", status: "passed" },
    { id: "a.C.test_x", alias: "Spans are never negative.", status: "skipped" },
    { id: "a.A.test_y (subtests skipped: 1)", status: "passed" },
    { id: "a.A.test_z", alias: "Unlisted.", status: "passed" },
  ];
  const passing = tests.filter(({ status }) => status === "passed").map(({ id }) => id);
  const listed = { failToPass: ["Spans are never negative.", "test_y (a.A)"], passToPass: [] };
  const baseline = { failToPass: passing, notRunToPass: [], passToPass: [] };
  expect(narrowTo(listed, baseline, tests).failToPass).toEqual(passing.slice(0, 3));
});
