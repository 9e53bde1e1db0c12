import { mergeRuns, testId } from "../results.js";
import type { TestResult, TestRun } from "../types.js";

const TARGET = /^ +(?:Running (?:unittests )?(.+) \((?:.*\/)?(.+)-[0-9a-f]{16}\)|Doc-tests (\S+))$/gm;
const SUMMARY = /^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; (\d+) ignored;.*\n/gm;
/** A test's name. Its result is written apart, so what another test prints can come before it. */
const PROGRESS = /\btest (.+?)(?: - (?:should panic|compile(?: fail)?))? \.\.\. /;

/** What `cargo test` prints, both streams in one. Undefined when no target ran. */
export function parseCargoOutput(text: string): TestRun | undefined {
  const heads = [...text.matchAll(TARGET)];
  const runs = heads.flatMap(({ index, 1: path = "", 2: name = "", 3: documented }, i) => {
    const target = documented === undefined ? testId(name, [path]) : testId(documented, ["doctests"]);
    // A target with a harness of its own has no such block, and counts only by the exit code.
    const blocks = text
      .slice(index, heads[i + 1]?.index)
      .split(/^running \d+ tests?$/m)
      .slice(1);
    return blocks.map((block) => parseBlock(target, block));
  });
  return heads.length === 0 ? undefined : mergeRuns(runs);
}

/** Tests can print into this text, so its passes count only if they add up to its own summary. */
function parseBlock(target: string, block: string): TestRun {
  const [progress = ""] = block.split(/^(?:failures|successes):$/m);
  const [, listed = ""] = [...block.matchAll(/^failures:\n((?: {4}.+\n)+)\ntest result/gm)].at(-1) ?? [];
  const failed = new Set(listed.split("\n").map((line) => line.trim()));
  const [, ...parts] = progress.split(PROGRESS);
  const tests = Array.from({ length: parts.length / 2 }, (_, i): TestResult & { name: string } => {
    const [name = "", ending = ""] = parts.slice(2 * i, 2 * i + 2);
    // A doctest's name holds its line, which a patch may move.
    const id = testId(target, [name.replace(/ ?\(line \d+\)$/, "")]);
    if (failed.has(name) || ending.startsWith("FAILED"))
      return { name, id, status: "failed", message: outputOf(name, block) };
    return { name, id, status: /^ignored(,|$)/m.test(ending) ? "skipped" : "passed" };
  })
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .map(({ name, ...test }): TestResult =>
      target.endsWith(" > doctests") ? { ...test, doctest: true } : test,
    );

  const counts = [...block.matchAll(SUMMARY)].at(-1)?.slice(1).join();
  const seen = ["passed", "failed", "skipped"].map(
    (wanted) => tests.filter(({ status }) => status === wanted).length,
  );
  if (counts === seen.join()) return { tests, errors: [] };
  const message =
    counts === undefined
      ? `ended before its last test:\n${block.trim().slice(-600)}`
      : "printed results that do not add up";
  return { tests: tests.filter(({ status }) => status === "failed"), errors: [{ id: target, message }] };
}

function outputOf(name: string, block: string): string | undefined {
  return block
    .split(`---- ${name} stdout ----\n`)[1]
    ?.split(/^(?:---- |failures:|note: run with|stack backtrace)/m)[0]
    ?.trim();
}
