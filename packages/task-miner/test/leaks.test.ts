import { expect, test } from "vitest";
import { findLeaks } from "../src/leaks.js";

const patch = (path, text) => ({
  bytes: Buffer.from(`+++ b/${path}\n${text.replace(/^/gm, "+")}`),
  changes: [{ path, status: "added" }],
});
const candidate = {
  base: "base",
  stack: { name: "node", testPaths: [] },
  repository: { search: (_, names) => Promise.resolve(names.filter((name) => name === "oldHelper")) },
  solution: {
    commit: "abcdef0123456789",
    reference: patch(
      "index.js",
      "function midPoint(from, to, options) {\nconst halfWay = oldHelper(to - from);\n}",
    ),
    hiddenTests: patch("test/mid.test.js", "assert.equal(midPoint(2, 4), 3);"),
    testFiles: ["test/mid.test.js"],
  },
};

test.each([
  ["Add `function midPoint(from, to, options) {`, so that midPoint(2, 4) is 3. See oldHelper.", []],
  [
    "Use const halfWay = oldHelper( to-from )",
    [
      "quotes the fix's line `const halfWay = oldHelper(to - from);`",
      "names `halfWay`, which only the fix has",
    ],
  ],
  [
    "See test/mid.test.js, from abcdef0.",
    ["names the hidden file test/mid.test.js", "names the fix's commit"],
  ],
  ["Apply:\n@@ -1 +1 @@", ["holds a diff"]],
])("%j gives away %j", async (prompt, leaks) => {
  expect(await findLeaks(prompt, "", candidate)).toEqual(leaks);
});
