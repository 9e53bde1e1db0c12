import { expect, test } from "vitest";
import { findBreaches } from "../layers.mjs";

test.each([
  [{ cli: ["driver-cli", "attempt"], attempt: ["grader", "errors"], grader: [] }, []],
  [{ report: ["grader"] }, ["report imports grader, which is not in its layer or below"]],
  [
    { attempt: ["driver-cli"] },
    ["attempt imports driver-cli; only apps may know concrete drivers and executors"],
  ],
  [{ stack: ["suite"], suite: ["stack"] }, ["stack is part of a cycle", "suite is part of a cycle"]],
  [{ misc: [] }, ["misc is in no layer"]],
])("the layering check on %j", (graph, breaches) => {
  expect(findBreaches(graph)).toEqual(breaches);
});
