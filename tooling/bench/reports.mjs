import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evaluate, FIX, median, runCli, scratch } from "./helpers.mjs";
import { madeUpRun } from "./made-up-run.mjs";
import { timePage } from "./page.mjs";

const write = (dir, format) => runCli(["report", ".", "--format", format, "--out", `report.${format}`], dir);

function runOf(tasks) {
  const dir = scratch();
  return { dir, results: madeUpRun(dir, { tasks, trials: 5, steps: 10 }) };
}

export async function reports() {
  const [few, many] = [50, 500].map((tasks) => runOf(tasks).dir);
  const lines = [];
  for (const format of ["text", "json", "html"]) {
    const [small, large] = [[], []];
    for (let i = 0; i < 3; i++) {
      small.push((await write(few, format)).ms);
      large.push((await write(many, format)).ms);
    }
    const [a, b] = [median(small), median(large)];
    lines.push(
      `${format}: ${a.toFixed(0)} ms for 1,000 attempts, ${b.toFixed(0)} ms for 10,000, ${(b / a).toFixed(1)}× (goal 12×)`,
    );
  }
  const page = join(many, "report.html");
  return [
    ...lines,
    `the page of 10,000 has ${(statSync(page).size / 1e6).toFixed(1)} MB`,
    await timePage(page),
  ];
}

/** A real run of one attempt is filled up to 100,000, with made-up results that share 1,000 folders. */
export async function large() {
  const { cwd } = await evaluate(FIX, {});
  const [dir, { dir: source, results }] = [join(cwd, "run"), runOf(50)];
  execFileSync("cp", ["-r", join(source, "attempts"), dir]);
  const file = join(dir, "run.jsonl");
  const records = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { taskId, repo, agent, fingerprint } = records.find(({ result }) => result).result;
  const counted = results.filter(({ blame }) => blame !== "provider");
  const more = Array.from({ length: 99_998 }, (_, i) => {
    const result = { ...counted[i % counted.length], taskId, repo, agent, fingerprint, trial: i + 2 };
    return JSON.stringify({ formatVersion: 1, type: "result", result });
  });
  writeFileSync(file, `${more.join("\n")}\n`, { flag: "a" });

  const lines = [];
  const add = (name, { ms, megabytes }) =>
    lines.push(
      `${name}, 100,000 attempts: ${(ms / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB (goal 500)`,
    );
  add(
    "resumed",
    await runCli(
      ["eval", "s.json", "--full-execution", "--trials", "100000", "--resume", "--out", "run"],
      cwd,
    ),
  );
  for (const format of ["text", "json", "junit", "html"]) add(format, await write(dir, format));
  return lines;
}
