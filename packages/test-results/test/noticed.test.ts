import { execFileSync } from "node:child_process";
import { needs, tempDir } from "@patchproof/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseReport } from "../src/formats/report.js";
import { withoutRetries } from "../src/formats/retries.js";
import { numberDuplicates } from "../src/results.js";
import { prepare } from "./helpers.js";
import { SOURCES, suites } from "./suites.js";

const SEED = 16;
const passing = ({ tests }) => tests.filter(({ status }) => status === "passed").map(({ id }) => id);
const passes = ({ kind }) => kind === "pass" || kind === "retried";

/** The ids that passed and no longer do. */
function lost(before, after) {
  const still = new Set(passing(after));
  return passing(before).filter((id) => !still.has(id));
}

/** It is too large to be installed with the other runners. */
function installBun() {
  const cwd = tempDir({ "package.json": { dependencies: { bun: "1.5.0" }, allowScripts: { bun: true } } });
  execFileSync("npm", ["install", "--no-audit", "--silent", "--ignore-scripts=false"], { cwd });
  return cwd;
}

const START =
  'require("node:test").run({ files: ["test/a.test.js", "test/b.test.js"] }).on("test:fail", (e) => { console.log(e.details.error.cause?.actual); process.exitCode = 1; }).resume();';

test.for([
  ["vitest", "vitest --globals --no-cache --retry=1 --sequence.shuffle", "vitest"],
  ["jest", "jest -i", "jest"],
  ["mocha", "mocha --retries 1", "mocha"],
  ["bun:test", "bun test", "bun"],
  ["ava", "ava", "ava"],
  ["node-tap", "tap", "node-tap"],
  ["tape", "tape test/*.js", "tape"],
  ["node:test", "node --test", "node:test"],
  ["node:test wrapper", "node start.js", "node:test"],
  ["unittest", "python3 -m unittest -vf", "python", "python3 -V"],
  ["pytest", "python3 -m pytest -xvs", "python", "python3 -c 'import pytest'"],
  ["go test", "go test", "go", "go version"],
  ["cargo test", "cargo test --lib --offline", "cargo", "cargo --version"],
])(
  "%s: breaking any passing test is noticed, and its values are shown",
  async ([runner, command, source, probe], context) => {
    if (probe) needs(context, probe);
    const installedIn = source === "bun" ? installBun() : undefined;
    const property = fc.asyncProperty(suites, async (groups) => {
      const run = await prepare(
        runner,
        command,
        { ...SOURCES[source](groups), "start.js": START },
        installedIn,
      );
      const before = await run({ env: { BROKEN: "" } });
      // Only where tests print into the runner's own text can its totals be off.
      if (runner !== "cargo test") expect(before.errors).toEqual([]);
      for (const i of [0, 1]) {
        const broken = groups.filter(({ tests }) => passes(tests[i]));
        const after = await run({ env: { BROKEN: broken.map(({ tests }) => tests[i].n).join() } });
        const ids = lost(before, after).join().toLowerCase();
        expect(broken.filter(({ tag }) => !ids.includes(tag)).map(({ tests }) => tests[i])).toEqual([]);
        const messages = after.tests.map(({ message }) => message).join();
        expect([messages.includes("wrongValue"), after.log.includes("wrongValue")]).toEqual([true, true]);
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: 1, endOnFailure: true });
  },
);

const xml = (text) => text.replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
const CHILD = { passed: "", failed: "<failure>x</failure>", skipped: "<skipped/>" };
const WRITERS = {
  junit: (entries) =>
    `<testsuite name="s">${entries
      .map(({ name, print, status, nested }) => {
        const entry = `<testcase name="${xml(name)}">${CHILD[status]}<system-out>${xml(print)}</system-out></testcase>`;
        return nested ? `<testsuite name="in">${entry}</testsuite>` : entry;
      })
      .join("")}</testsuite>`,
  ctrf: (entries) =>
    JSON.stringify({
      results: {
        tests: entries.map(({ name, status, nested }) => ({ name, status, suite: nested ? ["in"] : [] })),
      },
    }),
  tap: (entries) =>
    `${entries
      .map(({ name, print, status, nested }, i) => {
        const point = (n) =>
          `${status === "failed" ? "not " : ""}ok ${n} - ${name.replace(/[\\#]/g, "\\$&").replace(/[\n{]/g, " ")}${status === "skipped" ? " # SKIP" : ""}\n`;
        return `# ${print.replaceAll("\n", " ")}\n${nested ? `# Subtest\n    ${point(1)}    1..1\n` : ""}${point(i + 1)}`;
      })
      .join("")}1..${entries.length}\n`,
};

test.each(Object.keys(WRITERS))(
  "%s: a broken test is noticed, and another order or number of tries is not",
  (format) => {
    const listsTries = format !== "tap";
    const read = (tests, tries, broken) => {
      const entries = tests.flatMap((test) => {
        const status =
          test.kind === "red" || test === broken ? "failed" : passes(test) ? "passed" : "skipped";
        const failures = listsTries && (status === "failed" || test.kind === "retried") ? tries : 0;
        return [...Array(failures).fill({ ...test, status: "failed" }), { ...test, status }];
      });
      const report = parseReport(WRITERS[format](entries));
      const failed = broken !== undefined || tests.some(({ kind }) => kind === "red");
      return { tests: numberDuplicates((report.listsTries ? withoutRetries(report, failed) : report).tests) };
    };
    const property = fc.property(suites, fc.nat(2), fc.nat(2), (groups, triesBefore, triesAfter) => {
      const tests = groups
        .slice(0, 5)
        .flatMap((group) => group.tests.map((test) => ({ ...test, name: test.name.slice(3) })));
      const before = read(tests, triesBefore);
      expect(lost(before, read(listsTries ? tests.toReversed() : tests, triesAfter))).toEqual([]);
      for (const broken of tests.filter(passes))
        expect(lost(before, read(tests, triesAfter, broken))).not.toEqual([]);
    });
    fc.assert(property, { seed: SEED, numRuns: 100 });
  },
);
