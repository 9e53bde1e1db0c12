import { expect, test } from "vitest";
import { compareRuns, formatComparisonText } from "../src/index.js";
import { runOf, scored } from "./helpers.js";

const named = (name, run) => ({ ...run, name });
const [ALL, NONE] = ["1 ".repeat(8), "0 ".repeat(8)];

test("a clear gap has a winner, its figures and the tasks that flipped", () => {
  expect(
    formatComparisonText(compareRuns(scored({ a: "11 11 11 11 11 11 01 1!", b: "00 00 00 00 00 01 01 !!" }))),
  ).toMatchInlineSnapshot(`
    "a is better than b by 79 points.
      On 7 shared tasks, a has 93% and b 14%: a gap of 79 points (95% range 24 to
      98), p = 0.031. Left out for a: 1. Left out for b: 2.
      Flipped task    a    b
      t0            2/2  0/2
      t1            2/2  0/2
      t2            2/2  0/2
      t3            2/2  0/2
      t4            2/2  0/2
      t5            2/2  1/2
    "
  `);
});

test("no winner comes with what the suite could detect, and several pairs need more evidence than one", () => {
  const conclusions = (agents) => compareRuns(scored(agents)).pairs.map(({ conclusion }) => conclusion);
  expect(conclusions({ a: "1 1 1 1 1", b: "0 0 0 0 0" })).toEqual([
    "a and b: no detectable difference; 5 tasks are too few to detect any gap.",
  ]);
  const [a, b] = ["1 ".repeat(6) + NONE, "0 ".repeat(6) + NONE];
  expect(conclusions({ a, b })).toEqual(["a is better than b."]);
  expect(conclusions({ a, b, c: b })[0]).toMatch(
    /^a and b: no detectable difference; this suite would detect a gap of about \d+ points/,
  );
});

test.each([
  ["worse", NONE, "first", true],
  ["better", ALL, "second", false],
  ["left out", "! ".repeat(8), null, true],
  ["one task worse", `0 ${"1 ".repeat(7)}`, null, false],
])("a later run that is %s", (kind, later, better, regressed) => {
  const { pairs } = compareRuns(
    named("old", scored({ a: kind === "better" ? NONE : ALL })),
    named("new", scored({ a: later })),
  );
  expect(pairs).toMatchObject([{ first: { label: "a (old)" }, better, regressed }]);
});

test.each([
  ["lost all of five tasks", "1 1 1 1 1", "0 0 0 0 0", 1, /passed no task/],
  ["lost its only task", "1", "0", 1, /passed no task/],
  ["lost all that had passed", "11 10 00", "00 00 00", 0.5, /passed no task/],
  ["could not run", "1 1 1 1 1", "! ! ! ! !", 1, /no attempt that counts in 5 of 5/],
  ["could not run, after a run that passed nothing", "0 0", "! !", 0, /no attempt that counts in 2 of 2/],
  ["could not run most tasks", "1 1 1 1", "1 ! ! !", 0.75, /no attempt that counts in 3 of 4/],
  ["has a baseline that could not run", "! !", "1 1", null, /nothing could be compared/],
  ["shares no task that counts", "1 !", "! 1", 1, /no attempt that counts in 1 of 1/],
  ["is worse on enough tasks", ALL, `${"0 ".repeat(7)}1`, 7 / 8, /from a \(old\)\.$/],
  ["left trials undone", ALL, "1! ".repeat(8), 0.5, /left undone counted as failed/],
  ["lost one task of four", "1 1 1 1", "1 1 1 0", 0.25, null],
  ["could not run one task of four", "1 1 1 1", "1 1 1 !", 0.25, null],
  ["could not run the same tasks as its baseline", "1 ! ! !", "1 ! ! !", 0, null],
  ["passed nothing, like its baseline", "0 0", "0 0", 0, null],
  ["is better", "0 1", "1 1", -0.5, null],
])("the gate on a later run that %s", (_, earlier, later, drop, problem) => {
  const { gates, pairs } = compareRuns(
    named("old", scored({ a: earlier })),
    named("new", scored({ a: later })),
  );
  expect(gates).toMatchObject([{ drop, problem: problem && expect.stringMatching(problem) }]);
  expect(pairs[0].regressed).toBe(problem !== null && Boolean(drop));
});

test("an agent that the later run lacks fails the gate, unless it had passed nothing", () => {
  const { gates } = compareRuns(
    named("old", scored({ a: "1 1", gone: "1 0", idle: "0 0" })),
    named("new", scored({ a: "1 1", added: "0 0" })),
  );
  expect(gates).toMatchObject([
    { second: "a (new)", problem: null },
    { first: "gone (old)", second: null, drop: 0.5, problem: expect.stringContaining("missing") },
  ]);
});

test("within a run, only the first agent is a baseline", () => {
  const [all, none] = [ALL + ALL, NONE + NONE];
  expect(compareRuns(scored({ a: none, b: all, c: none })).pairs.map(({ regressed }) => regressed)).toEqual([
    false,
    false,
    false,
  ]);
  expect(compareRuns(scored({ a: all, b: none })).pairs[0].regressed).toBe(true);
});

test("what else differs between two runs is a warning", () => {
  const under = (version) => ({
    taskFingerprint: version,
    agentRun: { driver: "command", programVersion: version, model: `m${version}` },
  });
  const { warnings } = compareRuns(
    named("old", scored({ a: "1 1", b: "1 1" }, under("1"))),
    named("new", scored({ a: "1" }, under("2"))),
  );
  expect(warnings).toEqual([
    "b (old) has no namesake in the other run, and is left out.",
    "Tasks that only one run has are left out: t1.",
    "Tasks differ between the runs in their commits, prompt or commands: t0.",
    "Program versions differ: a (old) has 1, and a (new) has 2.",
    "Models differ: a (old) has m1, and a (new) has m2.",
  ]);
});

test("one agent cannot be compared", () => {
  expect(() => compareRuns(scored({ a: "1" }))).toThrow(/only one agent/);
});

test("trials that a later run never got to count as failed", () => {
  const later = runOf(scored({ a: ALL }).results, 40);
  expect(compareRuns(named("old", scored({ a: ALL })), named("new", later)).pairs).toMatchObject([
    { better: null, regressed: true },
  ]);
});
