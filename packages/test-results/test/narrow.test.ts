import { expect, test } from "vitest";
import { narrowSteps } from "../src/index.js";

test.for([
  [
    "mocha",
    "mocha -r test/setup.js 'test/**/*.js'",
    "test/a b.js",
    "mocha -r test/setup.js 'test/a b.js' '--grep=(TestA)'",
  ],
  ["mocha", "mocha -g slow -i", "test/a.js", "mocha -g slow -i test/a.js"],
  ["ava", "ava", "test.js", "ava test.js '--match=*TestA*'"],
  [
    "vitest",
    "vitest run --dir test",
    "test/a.ts",
    "vitest run --dir test test/a.ts '--testNamePattern=(TestA)'",
  ],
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

test("a title is chosen as the text that it is", () => {
  const [{ words }] = narrowSteps([{ runner: "jest", words: ["jest"] }], {
    files: ["a.js"],
    names: ["f(a|b)", "/1.0"],
  });
  expect(words.at(-1)).toBe(String.raw`'--testNamePattern=(f\(a\|b\)|\/1\.0)'`);
});
