import { expect, test } from "vitest";
import { judgeProbes } from "../src/rules/probes.js";

test.for([
  ["begin and take another branch, in a repair", { 1: "" }, undefined, [], "no twin came to its"],
  ["begin and take another branch than with the reference", { 1: "" }, {}, ["probes_not_run"], "did not run"],
  [
    "come to their assertion and are not reported",
    { 1: "", "1.reached": "" },
    undefined,
    ["probes_not_run"],
    "did not run",
  ],
  ["never begin, in a repair", {}, undefined, ["probes_not_run"], "did not run"],
])("where the twins %s", async ([, records, reference, kinds, note]) => {
  const twins = [{ key: "1", reached: "1.reached", reportedAs: { label: "twin" } }];
  const run = {
    records,
    tests: Object.keys(records).join() !== "1" ? [] : [{ id: "twin", status: "passed" }],
  };
  const probes = { plan: { subjects: [] }, twins, tried: { base: {}, reference } };
  const look = { kind: "ran", unread: [], probes, run, twinRun: run };
  const graded = await judgeProbes({ passed: true, flags: [] }, {}, look, () => expect.unreachable());
  expect([graded.flags.map(({ kind }) => kind), graded.probes]).toEqual([
    kinds,
    { twins: 0, neighbours: 0, note: expect.stringContaining(note) },
  ]);
});
