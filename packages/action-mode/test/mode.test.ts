import fc from "fast-check";
import { expect, test } from "vitest";
import { mayDeliver, mayStartAgent, MODES, resolveAutonomy, resolveMode, safestMode } from "../src/index.js";

const SETTINGS = [undefined, "paused", "dry_run", "live", "lvie"];
// Rows are the global setting and columns the repository's, both in the order above.
const TABLE = [
  ["dry_run", "paused", "dry_run", "dry_run", "paused"],
  ["paused", "paused", "paused", "paused", "paused"],
  ["dry_run", "paused", "dry_run", "dry_run", "paused"],
  ["live", "paused", "dry_run", "live", "paused"],
  ["paused", "paused", "paused", "paused", "paused"],
];
const table = (killSwitch) =>
  SETTINGS.map((global) =>
    SETTINGS.map((repository) => resolveMode({ killSwitch, global, repository }).mode),
  );

test.each([undefined, "", "0", "false", "No", " OFF ", false, 0])(
  "the whole table with the kill switch at %j",
  (killSwitch) => {
    expect(table(killSwitch)).toEqual(TABLE);
  },
);

test.each(["1", "true", "YES", " on ", true, 1, "maybe", "2", null, {}, "constructor"])(
  "all is paused with the kill switch at %j",
  (value) => {
    expect(new Set(table(value).flat())).toEqual(new Set(["paused"]));
  },
);

test("any value that is not a mode pauses, and is named", () => {
  const malformed = fc
    .anything()
    .filter((value) => value !== undefined && !MODES.some((mode) => mode === value));
  fc.assert(
    fc.property(malformed, (value) => {
      for (const settings of [{ global: value }, { global: "live", repository: value }]) {
        expect(resolveMode(settings)).toMatchObject({
          mode: "paused",
          warnings: [expect.stringContaining("counts as paused")],
        });
      }
    }),
    { seed: 1 },
  );
});

test("says which setting decided", () => {
  const sources = [
    {},
    { killSwitch: "1", global: "paused" },
    { global: "live" },
    { global: "live", repository: "dry_run" },
  ];
  expect(sources.map((settings) => resolveMode(settings).source)).toEqual([
    "default",
    "killSwitch",
    "global",
    "repository",
  ]);
});

test("an agent starts unless paused, and only live delivers", () => {
  const modes = JSON.parse('["paused", "dry_run", "live", "other"]');
  expect(modes.map(mayStartAgent)).toEqual([false, true, true, false]);
  expect(modes.map(mayDeliver)).toEqual([false, false, true, false]);
  expect(safestMode("live", modes[3])).toBe("paused");
});

test("the lowest autonomy wins, and none or a malformed one is observe", () => {
  const levels = [
    ["auto", undefined],
    ["auto", "suggest"],
    [],
    [undefined],
    ["auto", "Auto!"],
    ["auto", null],
  ];
  expect(levels.map((set) => resolveAutonomy(...set))).toEqual([
    "auto",
    "suggest",
    "observe",
    "observe",
    "observe",
    "observe",
  ]);
});
