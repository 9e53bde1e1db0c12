import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJestReport } from "../src/formats/jest.js";
import { parseReport } from "../src/formats/report.js";

const WRITERS = {
  junit: (all) =>
    `<?xml version="1.0"?><testsuites><testsuite name="">${all
      .map(
        (status, i) =>
          `<testcase name="t${i}">${{ passed: "<flakyFailure/>", failed: "<error>\u001b[1m&#27;</error>", skipped: "<skipped/>" }[status]}</testcase>`,
      )
      .join("")}</testsuite></testsuites>`,
  tap: (all) =>
    `TAP version 14\n${all.map((status, i) => `${status === "failed" ? "not " : ""}ok ${i + 1} - t${i}${status === "skipped" ? " # SKIP" : ""}\n`).join("")}1..${all.length}\n`,
  "tap, plan first": (all) => `1..${all.length}\n${WRITERS.tap(all).split("\n").slice(1, -2).join("\n")}\n`,
  ctrf: (all) => JSON.stringify({ results: { tests: all.map((status, i) => ({ name: `t${i}`, status })) } }),
  jest: (all) =>
    JSON.stringify({
      testResults: [
        {
          name: "f",
          status: "passed",
          assertionResults: all.map((status, i) => ({ ancestorTitles: [], title: `t${i}`, status })),
        },
      ],
    }),
};

test.each(Object.keys(WRITERS))(
  "%s: a whole report is read rightly, and one that is cut short is not read at all",
  (format) => {
    const parse = format === "jest" ? parseJestReport : parseReport;
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom("passed", "failed", "skipped"), { minLength: 1, maxLength: 12 }),
        fc.nat(),
        (statuses, cut) => {
          const text = WRITERS[format](statuses);
          expect(parse(text)?.tests.map(({ status }) => status)).toEqual(statuses);
          expect(parse(text.slice(0, cut % text.length))).toBeUndefined();
        },
      ),
      { seed: 4, numRuns: 300 },
    );
  },
);
