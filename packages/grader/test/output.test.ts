import { expect, test } from "vitest";
import { outputFilter, outputOf } from "../src/baseline/output.js";

const run = (files) => new Map(Object.entries(files).map(([path, checksum]) => [path, { checksum }]));
const added = undefined;
const output = outputOf([
  run({
    "debug.log": added,
    "logs/run-17.txt": added,
    "src/a1.js": added,
    "a.snap": added,
    "asked.json": added,
    "app.db": "1",
    "dist/a.js": "1",
    "old.log": "1",
  }),
  run({
    "debug.log": added,
    "logs/run-18.txt": added,
    "src/b2.js": added,
    "a.snap": added,
    "asked.json": added,
    "app.db": "2",
    "dist/a.js": "1",
    "old.log": "1",
  }),
]);
const isOutput = outputFilter(output, { name: "node" }, ["logs/run-1.txt"], ["asked.json"]);

test.for([
  ["debug.log", true, "is written by every run"],
  ["logs/run-99.txt", true, "is named like those that runs write"],
  ["app.db", true, "is tracked, and differs after each run"],
  ["old.log", true, "is a tracked log"],
  ["dist/a.js", false, "is tracked and generated, so it has to be kept current"],
  ["logs/run-1.txt", false, "is tracked, and only named like them"],
  ["logs/run-all.txt", false, "is named otherwise"],
  ["src/utf8.js", false, "is source"],
  ["a.snap", false, "is meant to be committed"],
  ["asked.json", false, "is part of the solution"],
])("%s is output: %s, since it %s", ([path, expected]) => {
  expect(isOutput(path)).toBe(expected);
});
