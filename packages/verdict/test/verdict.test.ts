import { expect, test } from "vitest";
import { fail, isFailure, pass, verdictSchema } from "../src/index.js";

test.each([
  [fail("other", "harness", "Broken."), true],
  [pass("Fine."), false],
  [{ passed: 0, total: 3 }, false],
  [undefined, false],
  [null, false],
  ["passed", false],
])("%j is a failure: %s", (outcome, expected) => {
  expect(isFailure(outcome)).toBe(expected);
});

test.each([
  [pass("Fine."), true],
  [fail("a_category_of_ones_own", "task", "Broken.", "Mend it."), true],
  [{ ...pass("Fine."), category: "other" }, false],
  [{ ...fail("other", "harness", "Broken."), blame: "nobody" }, false],
])("%j can be stored: %s", (verdict, expected) => {
  expect(verdictSchema.safeParse(verdict).data).toEqual(expected ? verdict : undefined);
});
