import { expect, test } from "vitest";
import { findBreaches } from "../layers.mjs";

const packages = (graph) =>
  Object.fromEntries(
    Object.entries(graph).map(([name, imports]) => [
      `packages/${name}/src/a.ts`,
      imports.map((each) => `@patchproof/${each}`),
    ]),
  );
const [A, B] = ["packages/text/src/a.ts", "packages/text/src/b.ts"];

test.each([
  [packages({ cli: ["driver-cli", "attempt"], attempt: ["grader", "errors"], grader: [] }), []],
  [packages({ report: ["grader"] }), ["report imports grader, which is not in its layer or below"]],
  [
    packages({ attempt: ["driver-cli"] }),
    ["attempt imports driver-cli; only apps may know concrete drivers and executors"],
  ],
  [
    packages({ stack: ["suite"], suite: ["stack"] }),
    ["stack is part of a circle", "suite is part of a circle"],
  ],
  [packages({ misc: [] }), ["misc is in no layer"]],
  [{ [A]: [B], [B]: [A] }, [`${A} is part of a circle`, `${B} is part of a circle`]],
  [{ "packages/errors/src/a.ts": [B] }, [`packages/errors/src/a.ts reaches out of its package for ${B}`]],
  [packages({ cli: Array(40).fill("report/internal") }), ["40 imports go through /internal, and 39 may"]],
])("the layering check, case %#", (files, breaches) => {
  expect(findBreaches(files)).toEqual(breaches);
});
