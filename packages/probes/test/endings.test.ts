import { expect, test } from "vitest";
import { compareNeighbours, withEndings, withSteadyEndings } from "../src/index.js";

const planOf = (file) => ({
  subjects: [
    {
      file,
      labels: { 0: "One", 1: "Two", 2: "Three" },
      assertions: [],
      controls: ["0", "1"],
      neighbours: [{ key: "2", changes: [{ from: "4", to: "5" }] }],
    },
  ],
});
/** The neighbour fails with the message, or passes where there is none. */
const recordsOf = (plan, message) =>
  withEndings(plan, {
    records: { 0: "", 1: "", 2: "" },
    tests: [
      { id: "itOne", status: "passed" },
      { id: "itTwo", status: "passed" },
      { id: "itThree", status: message ? "failed" : "passed", message },
    ],
  });
const differs = (plan, reference, patch) =>
  compareNeighbours(plan, { base: {}, reference, patch }).findings.length > 0;

test.for([
  [true, "a.go", "a_test.go:9: got 4", "a_test.go:9: got -4"],
  [true, "a.go", "Error Trace: a_test.go:9\nError: actual 4", "Error Trace: a_test.go:9\nError: actual -4"],
  [false, "a.go", "a_test.go:90: got 4\na_test.go:91: and 5", "a_test.go:8: and 5\na_test.go:7: got 4"],
  [false, "a.go", "error: too large", "error: not small"],
  [true, "a.js", "Expected values to be equal: 4", undefined],
  [true, "a.js", undefined, "invalid size"],
  [false, "a.js", "must be positive", "invalid size"],
  [true, "a.py", "assert 4 == 3", "assert -4 == 3"],
  [false, "a.py", "ValueError: bad", "TypeError: wrong"],
])("it is %s that in %s these end otherwise: %j and %j", ([expected, file, reference, patch]) => {
  const plan = planOf(file);
  expect(differs(plan, recordsOf(plan, reference), recordsOf(plan, patch))).toBe(expected);
});

test("an ending that a second run does not repeat is not compared", () => {
  const plan = planOf("a.go");
  const [reference, first, second] = ["at 10:01", "at 10:02", "at 10:03"].map((text) =>
    recordsOf(plan, text),
  );
  expect(differs(plan, reference, withSteadyEndings(second, first))).toBe(false);
  expect(differs(plan, reference, withSteadyEndings(second, second))).toBe(true);
});
