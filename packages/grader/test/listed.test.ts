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
