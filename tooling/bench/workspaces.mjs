import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { evaluate, FIX, makeRepo, median, scratch, time } from "./helpers.mjs";

/** Writes this many files under a folder, 15 to a package. Each is different, and has about `bytes` bytes. */
const fill = (folder, files, bytes) => `node -e 'for (let p = 0; p < ${files} / 15; p++) {
  fs.mkdirSync("${folder}/p" + p + "/lib", { recursive: true });
  for (let f = 0; f < 15; f++) fs.writeFileSync("${folder}/p" + p + "/lib/" + f + ".js", "x".repeat(${bytes}) + p + "." + f);
}'`;
const INSTALL = fill("node_modules", 18_000, 9000);

/** All that an attempt costs beyond its agent and its tests, once its folders exist. */
async function overheadOf(options) {
  const { attempts } = await evaluate(FIX, { trials: 11, flags: ["--probes", "off"], ...options });
  return median(attempts.slice(2).map(({ total, agent, test }) => total - agent - test));
}

const times = (a, b) => `${(a / b).toFixed(2)}×`;

export async function workspaces() {
  const [tree, copies] = [scratch(), []];
  execFileSync("sh", ["-c", INSTALL], { cwd: tree });
  const copyAndDelete = ["-c", 'cp -a node_modules "$0" && rm -rf "$0"', join(tree, "copy")];
  for (let i = 0; i < 5; i++) copies.push(await time(() => execFileSync("sh", copyAndDelete, { cwd: tree })));
  const copy = median(copies);

  const none = await overheadOf({});
  const some = await overheadOf({ commands: { install: INSTALL } });
  // Smaller files, to spare the disk. An overlay reads none of them.
  const many = await overheadOf({ commands: { install: fill("node_modules", 180_000, 100) } });
  const scanned = await overheadOf({ commands: { install: INSTALL }, env: { PATCHPROOF_OVERLAY: "off" } });
  return [
    `recursive copy and delete of 18,000 files: ${copy.toFixed(0)} ms`,
    `an attempt's overhead with no dependencies: ${none.toFixed(0)} ms`,
    `with 18,000 files: ${some.toFixed(0)} ms, ${times(some, none)} that (goal 1.3×), ${times(copy, some)} cheaper than the copy (goal 12×)`,
    `with 180,000 files: ${many.toFixed(0)} ms, ${times(many, none)} that (goal 1.3×)`,
    `with 18,000 files and no overlay: ${scanned.toFixed(0)} ms, ${times(copy, scanned)} cheaper than the copy (goal 5×)`,
  ];
}

export async function checkouts() {
  const few = await overheadOf({ repo: makeRepo(fill("src", 5000, 1000)) });
  const many = await overheadOf({ repo: makeRepo(fill("src", 50_000, 1000)) });
  return [
    `an attempt's overhead: ${few.toFixed(0)} ms with 5,000 tracked files, ${many.toFixed(0)} ms with 50,000, ${times(many, few)} (goal 2×)`,
  ];
}
