import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { PROJECT_ROOT, rangeRepo, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";

const example = (name) => join(PROJECT_ROOT, "examples", name);
const run = async (name, ...args) =>
  (await promisify(execFile)(process.execPath, [example(name), rangeRepo().dir, ...args], { cwd: tempDir() }))
    .stdout;

test("four packages compose in under 40 lines", async () => {
  expect(readFileSync(example("compose.mjs"), "utf8").split("\n").length).toBeLessThan(40);
  expect(await run("compose.mjs", "tee NOTES.md")).toMatch(
    /\+Write down[^]*completed; in dry_run, the patch may not be delivered\n$/,
  );
});

test("a driver of one's own keeps the contract", async () => {
  expect(await run("loop-contract.mjs")).toMatch(/^ok {2}success\n(ok .*\n){17}$/);
});
