import { mergeRuns, miscount, testId } from "../results.js";
import type { TestResult, TestRun } from "../types.js";

const TARGET = /^ +(?:Running (?:unittests )?(.+) \((?:.*\/)?(.+)-[0-9a-f]{16}\)|Doc-tests (\S+))$/gm;
const SUMMARY = /^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; (\d+) ignored;.*\n/gm;
const RUNNING = /^running \d+ tests?$/m;
const AFTER_NAME = String.raw`(?: - (?:should panic|compile(?: fail)?))? \.\.\. `;
const PATH = String.raw`[\p{ID_Continue}:#]+`;
/** A test's name. What tests print can come before it on its line, and between it and its result. */
const PROGRESS = new RegExp(
  `test (${PATH})${AFTER_NAME}|^test (?!.*test ${PATH}${AFTER_NAME})(.+?)${AFTER_NAME}`,
  "gmu",
);

/** What `cargo test` prints, both streams in one. Undefined when no target ran. */
export function parseCargoOutput(text: string): TestRun | undefined {
  const heads = [...text.matchAll(TARGET)];
  const runs = heads.flatMap(({ index, 1: path = "", 2: name = "", 3: documented }, i) => {
    const target = documented === undefined ? testId(name, [path]) : testId(documented, ["doctests"]);
    // A target with a harness of its own has no such block, and counts only by the exit code.
    const own = text.slice(index, heads[i + 1]?.index);
    if (!RUNNING.test(own)) return [];
    // Only doctests come in several blocks. Elsewhere, a second heading is something that a test printed.
    const blocks = documented === undefined ? [own] : own.split(/(?<=^test result: .*\n\n)(?=running \d)/m);
    return blocks.map((block) => parseBlock(target, block));
  });
  return heads.length === 0 ? undefined : mergeRuns(runs);
}

/** Tests can print into this text. Its end, which lists the failures and the totals, is the harness's own. */
function parseBlock(target: string, block: string): TestRun {
  const summary = [...block.matchAll(SUMMARY)].at(-1);
  const ending = /\nfailures:\n((?: {4}.+\n)+)\n$/.exec(block.slice(0, summary?.index ?? 0));
  const failed = new Set(summary?.[2] === "0" ? [] : ending?.[1]?.trim().split(/\n +/));
  const outputs = [...block.matchAll(/^failures:\n\n---- (.+) stdout ----$/gm)];
  const progress = block.slice(0, outputs.find(([, name = ""]) => failed.has(name))?.index);

  const statuses = new Map<string, TestResult["status"]>([...failed].map((name) => [name, "failed"]));
  const marks = [...progress.matchAll(PROGRESS)];
  marks.forEach(({ index, 0: mark, 1: path, 2: other = "" }, i) => {
    const [name, result] = [path ?? other, progress.slice(index + mark.length, marks[i + 1]?.index)];
    if (failed.has(name) || statuses.get(name) === "passed") return;
    const ignored = /^ignored(,|$)/m.test(result) && !/^ok/m.test(result);
    statuses.set(name, !summary && result.startsWith("FAILED") ? "failed" : ignored ? "skipped" : "passed");
  });
  const tests = [...statuses]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([name, status]): TestResult => ({
      // A doctest's name holds its line, which a patch may move.
      id: testId(target, [name.replace(/ ?\(line \d+\)$/, "")]),
      status,
      ...(status === "failed" && { message: outputOf(name, block) }),
      ...(target.endsWith(" > doctests") && { doctest: true }),
    }));

  const having = (wanted: string): TestResult[] => tests.filter(({ status }) => status === wanted);
  const [passed = 0, red = 0, ignored = 0] = summary?.slice(1).map(Number) ?? [];
  // A summary of some other number of tests is one that a test printed.
  const announced = Number(/\d+/.exec(RUNNING.exec(block)?.[0] ?? "")?.[0]);
  if (!summary || red !== failed.size || passed + red + ignored !== announced) {
    const message = `ended before its last test:\n${block.trim().slice(-600)}`;
    return { tests: having("failed"), errors: [{ id: target, message }] };
  }
  return { tests, errors: miscount(target, "passed", passed, having("passed").length) };
}

function outputOf(name: string, block: string): string | undefined {
  return block
    .split(`---- ${name} stdout ----\n`)[1]
    ?.split(/^(?:---- |failures:|note: run with|stack backtrace)/m)[0]
    ?.trim();
}
