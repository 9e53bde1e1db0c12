import { gist } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { causeIn, findClue } from "../src/baseline/causes.js";
import { findEnvironmentFailure, withSetAsideShare } from "../src/baseline/set-aside.js";
import { judge } from "../src/rules/judge.js";
import { measured, observed, reruns } from "./runs.js";

const REFUSED = "Error: connect ECONNREFUSED 127.0.0.1:5432";
const green = (count, file = "ok.js") => Array.from({ length: count }, (_, i) => `${file}:t${i}+`).join(" ");
const greenFiles = (count) => Array.from({ length: count }, (_, i) => green(4, `ok${i}.js`)).join(" ");
const solution = {
  testFiles: ["hidden.js"],
  hiddenTests: { bytes: Buffer.from('+test("new", () => {\n test("old", () => {') },
};

function failing(text, message, more = {}) {
  const { run, ...rest } = measured(text);
  const say = (item) => (item.status === "passed" ? item : { ...item, message });
  return { ...rest, run: { tests: run.tests.map(say), errors: run.errors.map(say) }, ...more };
}

test.each([
  ["a fifth of the tests", `${green(4)} ok.js:db-`, "1 of 5 tests"],
  ["fewer", `${green(5)} ok.js:db-`, undefined],
  ["a fifth of the files", `${greenFiles(4)} !db.js`, "1 of 5 test files"],
  ["fewer files", `${greenFiles(5)} !db.js`, undefined],
  ["a command, which is no file", `${green(9)} !jest`, undefined],
  ["the file of the hidden tests", `${greenFiles(9)} !hidden.js`, "The hidden tests (hidden.js)"],
  [
    "a test that the solution adds",
    `${greenFiles(9)} ${green(3, "hidden.js")} hidden.js:new-`,
    "The hidden tests (hidden.js > new)",
  ],
  ["an older test beside it", `${greenFiles(9)} ${green(3, "hidden.js")} hidden.js:old-`, undefined],
  ["everything", "!jest", "The tests fail"],
])("a connection is refused in %s", (_, run, which) => {
  const failure = findEnvironmentFailure({ solution }, failing(run, REFUSED));
  expect(failure).toEqual(
    which && {
      passed: false,
      category: "execution_gap",
      blame: "environment",
      code: "TESTS_DO_NOT_RUN",
      reason: expect.stringContaining(`a connection is refused. ${which}`),
      hint: expect.stringContaining("services: { db: { use: postgres } }"),
    },
  );
});

test("where the tests say only 500, their output names the cause", () => {
  const run = failing("a.js:a- a.js:b+", "expected 200, got 500");
  const clue = findClue(`starting\n${REFUSED}\n`);
  expect([findEnvironmentFailure({}, run), findEnvironmentFailure({}, { ...run, clue })?.blame]).toEqual([
    undefined,
    "environment",
  ]);
  expect(findClue("connect ECONNREFUSED 127.0.0.1:1")).toBeUndefined();
});

test.each([
  ["AggregateError: \n    at node_modules/pg-pool/index.js:45:11", "services: { db: { use: postgres } }"],
  ["dial tcp 127.0.0.1:6379: connect: connection refused", "services: { db: { use: redis } }"],
  [
    "Operation `users.find()` buffering timed out after 10000ms\n at mongoose",
    "services: { db: { use: mongodb } }",
  ],
  ["getaddrinfo EAI_AGAIN api.example.com", "network"],
  ["node: .env: not found", "files"],
  ["PGDATABASE or DATABASE_URL not set", "env"],
  ["KeyError: 'SECRET_KEY'", "env"],
  ['Config validation error: "MONGODB_URL" is required', "env"],
  ["node: bad option: --experimental-transform-types", "tools"],
  ["./flag_test.go:9:2: package slices is not in GOROOT", "tools"],
  ['error: database "shop_test" does not exist', "commands: { setup"],
  ["sh: 1: convert: not found", "tools"],
  ["AssertionError: expected 3 to equal -3", undefined],
  ["ValidationError: name is required", undefined],
  ["Error: 404: not found", undefined],
  ["Cannot find module './span.js'", undefined],
])("%j asks for the key %s", (message, key) => {
  expect(causeIn(message, true)?.key.slice(0, key?.length)).toBe(key);
});

test.each([
  ["ModuleNotFoundError: No module named 'pytest'", "their runner is not installed"],
  ["/bin/sh: 1: vitest: not found", "their runner is not installed"],
  ["ModuleNotFoundError: No module named 'pytest_mock'", undefined],
  ["/bin/sh: 1: convert: not found", undefined],
])("with no reference, %j is put down to: %s", (message, words) => {
  expect(causeIn(message, false)?.words).toBe(words);
});

test("a missing table may be the task itself, unless the reference misses it too", () => {
  const message = 'relation "orders" does not exist';
  expect([causeIn(message, false), causeIn(message, true)?.words]).toEqual([
    undefined,
    "the database has no tables",
  ]);
});

test.each([
  [4, "passed, many_set_aside", "Weaker evidence: 1 of 5 tests are set aside."],
  [5, "passed", "Still red, and set aside: 1."],
])("one test set aside beside %i others gives %s", async (count, verdict, reason) => {
  const text = `${green(count)} ok.js:red-`;
  const passToPass = measured(green(count)).run.tests.map(({ id }) => id);
  const plain = {
    failToPass: [],
    notRunToPass: [],
    passToPass,
    setAside: ["ok.js > red"],
    flaky: [],
    knownErrors: [],
    build: "required",
    evidence: "per_test",
  };
  const grade = await judge(withSetAsideShare(plain, measured(text)), observed(text), reruns());
  expect([gist(grade), grade.reason.slice(-reason.length)]).toEqual([verdict, reason]);
});
