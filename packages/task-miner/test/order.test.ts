import { expect, test } from "vitest";
import { likeliestFirst, timeLeft } from "../src/order.js";

const group = (message, tests = "+++ b/t\n+new", changed = "index.js") => [
  {
    entry: { message },
    candidate: {
      solution: { hiddenTests: { bytes: Buffer.from(tests) }, reference: { changes: [{ path: changed }] } },
    },
  },
];

test("the likeliest candidates go first, and equal ones keep their order", () => {
  const groups = [
    group("refactor: drop a case", "+++ b/t\n-old"),
    group("chore(deps): update"),
    group("Use the new parser", undefined, "pnpm-lock.yaml"),
    group("Testing mode no longer crashes"),
    group("fix: an empty name"),
  ];
  expect(likeliestFirst(groups).map((each) => groups.indexOf(each))).toEqual([3, 4, 1, 2, 0]);
});

test.for([
  [{ tried: 2 }, ""],
  [{}, " (about 8 min left)"],
  [{ untried: 1 }, ""],
  [{ wanted: 3 }, " (about 2 min left)"],
  [{ wanted: 3, valid: 0 }, " (about 8 min left)"],
])("what remains is estimated from the pace so far: %j", ([state, expected]) => {
  expect(timeLeft({ elapsedMs: 80_000, tried: 4, untried: 24, valid: 2, wanted: Infinity, ...state })).toBe(
    expected,
  );
});
