import { expect, test } from "vitest";
import { narrowSteps } from "../src/index.js";

test.for([
  ["mocha", "mocha -r test/setup.js 'test/**/*.js'", "test/a b.js", "mocha -r test/setup.js 'test/a b.js'"],
  ["vitest", "vitest run --dir test", "test/a.ts", "vitest run --dir test test/a.ts"],
  ["node:test", "node --test test/", "test/a.js", "node --test test/a.js"],
  [
    "pytest",
    "python -m pytest . --cov src",
    "tests/a.py",
    "python -m pytest --cov src tests/a.py --tb=line -k TestA",
  ],
  ["go test", "go test -race -run Other ./...", "pkg/a_test.go", "go test -race '-run=^(TestA)' ./pkg"],
  ["cargo test", "cargo test -- --nocapture", "src/lib.rs", "cargo test --tests -- --nocapture"],
  ["report-file", "mvn test", "ATest.java", "mvn test"],
  ["jest", "jest", "tests/a.py", undefined],
])("%s is narrowed from `%s` to %s", ([runner, command, file, narrowed]) => {
  const steps = [
    { runner, words: command.split(" "), cwd: "app" },
    { runner, words: ["other"], cwd: "docs" },
  ];
  const found = narrowSteps(steps, { files: [`app/${file}`], names: ["TestA"] });
  expect(found.map(({ words }) => words.join(" "))).toEqual(narrowed ? [narrowed] : []);
});
