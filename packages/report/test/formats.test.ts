import { join } from "node:path";
import { tempDir, writeFiles } from "@patchproof/test-kit";
import { fail } from "@patchproof/verdict";
import fc from "fast-check";
import { marked } from "marked";
import { SaxesParser } from "saxes";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { madeUpRun } from "../../../tooling/bench/made-up-run.mjs";
import {
  buildReport,
  compareRuns,
  formatComparisonMarkdown,
  formatComparisonText,
  formatJUnit,
  formatMarkdown,
  formatText,
  readRun,
} from "../src/index.js";
import { formatAttempt, readDetails } from "../src/internal.js";
import { PASS, result, runOf, scored } from "./helpers.js";

const PIECES = [
  "</script>",
  "]]>",
  "|",
  "\\",
  "`",
  "``",
  "<img src=x>",
  "[a](b)",
  "@all",
  "#1",
  "**",
  "&amp;",
  '"',
  "\n",
  "\nPASS  x",
  "\r",
  "\0",
  "\u001b[2J",
  "\u001b]0;t\u0007",
  "\u009b",
  "\u202e",
  "\ud800",
  "\uffff",
  " ",
  "界".repeat(50),
  "x".repeat(90),
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => `Q${pieces.join("")}`);
const spoken = (text) => ({
  ...runOf(
    ["a", "b"].map((name) =>
      result(text, {
        agent: text + name,
        repo: text + name,
        flags: [{ kind: "k", detail: text }],
        ...(name === "a" ? PASS : fail(text, "agent", text, text)),
      }),
    ),
  ),
  warnings: [text],
});
const always = (check) =>
  fc.assert(
    fc.property(hostile, (text) => void check(text)),
    { seed: 8, numRuns: 150 },
  );

function parseXml(xml) {
  const [parser, tags] = [new SaxesParser(), []];
  parser.on("opentag", ({ name, attributes }) => tags.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return tags;
}

test("in a terminal, no text steers it, forges a line or passes 80 columns", () => {
  always((text) => {
    const run = spoken(text);
    const failures = [{ id: text, status: "failed", message: text }];
    const attempt = formatAttempt(
      { ...run.results[1], tests: { failures } },
      { phases: [{ name: text, atMs: 0, durationMs: 1 }], transcript: [] },
    );
    const all = formatText(buildReport(run)) + formatComparisonText(compareRuns(run)) + attempt;
    expect(all).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    expect(all.match(/^PASS {2}/gm)).toHaveLength(1);
    expect(Math.max(...all.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  });
});

test("in Markdown, no text makes an element or leaves its code span", () => {
  const outsideCode = (text) => {
    const run = spoken(text);
    return marked
      .parse(formatMarkdown(buildReport(run)) + formatComparisonMarkdown(compareRuns(run)), { async: false })
      .replace(/<code>.*?<\/code>/g, "");
  };
  const plain = outsideCode("Q");
  expect(plain).toMatch(/^[^Q]*<table>[^Q]*$/);
  always((text) => expect(outsideCode(text)).toBe(plain));
});

test("in JUnit XML, no text makes an element", () => {
  always((text) =>
    expect(
      parseXml(formatJUnit(buildReport(spoken(text))))
        .map(({ tag }) => tag)
        .join(" "),
    ).toBe("testsuites testsuite testcase system-out testsuite testcase failure testsuite system-err"),
  );
});

test("JUnit tells failures from errors and from what is not done", () => {
  const tags = parseXml(formatJUnit(buildReport(runOf(scored({ 'a"<': "10!" }).results, 5))));
  expect(tags.slice(0, 2)).toMatchObject([
    { tests: "4", failures: "1", errors: "1", skipped: "1" },
    { name: 'a"<', tests: "3" },
  ]);
});

test("Markdown of a large run fits a comment, keeps the leaderboard, and says that it was cut", () => {
  const markdown = formatMarkdown(
    buildReport(scored({ a: "01 ".repeat(3000) }, { reason: "é".repeat(1000) })),
  );
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_536);
  expect(markdown).toMatch(/\| `a` \| 50% [^]*Not passed \(3000\)[^]*<\/details>\n\n_This was cut/);
});

test("a long transcript keeps its start and end, a patch with a credential is withheld, and a damaged log is no error", async () => {
  const dir = tempDir();
  madeUpRun(dir, { tasks: 1, trials: 1, steps: 300 });
  const [first] = (await readRun(dir)).results;
  const { transcript, patch } = await readDetails(dir, first, 1000);
  expect(transcript.map(({ kind }) => kind).join(" ")).toMatch(/^message call .* cut .* result$/);
  expect([JSON.stringify(transcript).length < 1500, patch]).toEqual([
    true,
    expect.stringContaining("+  return"),
  ]);
  expect((await readDetails(dir, first, 50)).patch).toMatch(/\n\[cut: \d+ more bytes/);

  writeFiles(join(dir, first.folder), { "log.jsonl": "nonsense\n" });
  const details = await readDetails(
    dir,
    { ...first, flags: [{ kind: "secret_in_patch", detail: "" }] },
    1000,
  );
  expect([details.patch, details.transcript]).toEqual([
    undefined,
    [{ kind: "cut", text: expect.stringContaining("damaged") }],
  ]);
});
