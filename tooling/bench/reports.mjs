import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { CLI, median, scratch, time } from "./helpers.mjs";
import { madeUpRun } from "./made-up-run.mjs";

export async function reports() {
  const [few, many] = [50, 500].map((tasks) => {
    const dir = scratch();
    madeUpRun(dir, { tasks, trials: 5, steps: 10 });
    return dir;
  });
  const write = (dir, format) =>
    time(() =>
      execFileSync(process.execPath, [CLI, "report", dir, "--format", format, "--out", join(dir, format)]),
    );
  const lines = [];
  for (const format of ["text", "json"]) {
    const [small, large] = [[], []];
    for (let i = 0; i < 5; i++) {
      small.push(await write(few, format));
      large.push(await write(many, format));
    }
    const [a, b] = [median(small), median(large)];
    lines.push(
      `${format}: ${a.toFixed(0)} ms for 1,000 attempts, ${b.toFixed(0)} ms for 10,000, ${(b / a).toFixed(1)}× (goal 12×)`,
    );
  }
  const seconds = (await write(many, "html")) / 1000;
  return [
    ...lines,
    `html: ${seconds.toFixed(1)} s and ${(statSync(join(many, "html")).size / 1e6).toFixed(0)} MB for 10,000`,
  ];
}
