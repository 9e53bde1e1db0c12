import { expect, test } from "vitest";
import { describeError, isPatchproofError, PatchproofError } from "../src/index.js";

test("is recognised by its code, and nothing else is", () => {
  const error = new PatchproofError("A", "Broken.", { hint: "Mend it." });
  expect([isPatchproofError(error), isPatchproofError(error, "A"), isPatchproofError(error, "B")]).toEqual([
    true,
    true,
    false,
  ]);
  expect(isPatchproofError(Object.assign(new Error("x"), { code: "A", hint: "" }))).toBe(false);
});

test.each([
  [{ file: "s.yaml", line: 3, column: 5 }, "s.yaml:3:5: Broken."],
  [{ file: "s.yaml" }, "s.yaml: Broken."],
  [undefined, "Broken."],
])("leads with as much of the position as there is: %j", (position, text) => {
  expect(describeError(new PatchproofError("A", "Broken.", { hint: "", position }))).toBe(text);
});
