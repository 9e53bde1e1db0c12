import { expect, test } from "vitest";
import { reportAsJson, toJson } from "../src/print.js";

test.each([0, 1, 500, 1001])("a report of %i results is the same JSON in pieces", (count) => {
  const results = Array.from({ length: count }, (_, i) => ({ i, list: ["a\nb", []] }));
  const report = { warnings: ['\n  "results": ['], results, summary: { results: [] } };
  expect([...reportAsJson(report)].join("")).toBe(toJson(report));
});
