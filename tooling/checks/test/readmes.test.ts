import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { PROJECT_ROOT, rangeRepo, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";

const packages = readdirSync(join(PROJECT_ROOT, "packages"));
const SUITE = "tasks:\n  - { id: negative-span, repo: ./range, prompt: Fix span., solution: HEAD }\n";

test.each(packages)("the example in the README of %s prints what the README says", async (name) => {
  const readme = readFileSync(join(PROJECT_ROOT, "packages", name, "README.md"), "utf8");
  const [, example = "", output] = /```js\n(.*?)```\s+```text\n(.*?)```/s.exec(readme) ?? [];
  const cwd = tempDir({ "example.mjs": example, "suite.yaml": SUITE });
  symlinkSync(rangeRepo().dir, join(cwd, "range"));
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(PROJECT_ROOT, "packages"), join(cwd, "node_modules/@patchproof"));
  symlinkSync(join(PROJECT_ROOT, "node_modules/@anthropic-ai"), join(cwd, "node_modules/@anthropic-ai"));
  const { stdout } = await promisify(execFile)(process.execPath, ["example.mjs"], {
    cwd,
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(stdout).toBe(output);
});
