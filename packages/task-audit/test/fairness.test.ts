import { expect, test } from "vitest";
import { demandsIn } from "../src/fairness.js";

test.each([
  ["NONE", []],
  ["**None.**", []],
  ["NONE. The task states it all.", []],
  ["None is what `f` has to return.", ["None is what `f` has to return."]],
  ["I found these:\n- the name `mid`,\n  in a test\n2. an order", ["the name `mid`, in a test", "an order"]],
  ["It needs an exact message.", ["It needs an exact message."]],
])("the answer %j names %j", (answer, demands) => {
  expect(demandsIn(answer)).toEqual(demands);
});
