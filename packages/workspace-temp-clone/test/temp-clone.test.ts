// What every executor has to do is in apps/contract-tests.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, git, makeRepo, tempDir, writeFiles } from "@patchproof/test-kit";
import { expect, test, vi } from "vitest";
import { tempClone } from "../src/index.js";

test.each([
  ["a path", ""],
  ["a URL", "file://"],
])("work on %s happens under parentDir, and leaves nothing there or in the source", async (_, scheme) => {
  const [{ dir, commits }, parentDir] = [makeRepo({ f: "bug" }), tempDir()];
  const before = fingerprint(dir, true);
  const repository = await tempClone({ parentDir }).open(scheme + dir);
  const workspace = await repository.createWorkspace(commits[0]);
  await workspace.writeFile("f", "fix");
  expect(workspace.root.slice(0, parentDir.length + 1)).toBe(`${parentDir}/`);
  expect(await repository.dispose()).toEqual({ removed: true });
  expect(readdirSync(parentDir)).toEqual([]);
  expect(fingerprint(dir, true)).toEqual(before);
});

test("without parentDir, the system's temporary folder is used", async () => {
  const [{ dir }, temp] = [makeRepo({ f: "" }), tempDir()];
  vi.stubEnv("TMPDIR", temp);
  const repository = await tempClone().open(`file://${dir}`);
  expect(readdirSync(temp)).toEqual([expect.stringMatching(/^patchproof-/)]);
  await repository.dispose();
});

test("each opening clones afresh", async () => {
  const [{ dir, commits }, executor] = [makeRepo({ f: "1" }), tempClone({ parentDir: tempDir() })];
  const first = await executor.open(`file://${dir}`);
  writeFiles(dir, { f: "2" });
  git(dir, "commit", "-am", "Later");
  const second = await executor.open(`file://${dir}`);
  expect([await first.resolve("main"), await second.resolve("main")]).toEqual([
    commits[0],
    git(dir, "rev-parse", "main"),
  ]);
  await Promise.all([first.dispose(), second.dispose()]);
});

test("a clone that fails leaves nothing", async () => {
  const [parentDir, source] = [tempDir(), `file://${join(tempDir(), "gone")}`];
  await expect(tempClone({ parentDir }).open(source)).rejects.toThrow("gone");
  expect(readdirSync(parentDir)).toEqual([]);
});

test("a plan names the source without its token", () => {
  expect(tempClone().plan("https://me:made-up-token@git.example.test/a.git").steps[0]).toBe(
    "clone https://git.example.test/a.git into a temporary folder",
  );
});
