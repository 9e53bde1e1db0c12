import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { localHost } from "../src/host/local-host.js";
import { runTool } from "../src/host/tool.js";

test("a file that the history lacks is named as the cause", async () => {
  const { dir } = makeRepo({ a: "1" }, { a: "2" });
  const blob = execFileSync("git", ["rev-parse", "HEAD~:a"], { cwd: dir }).toString().trim();
  rmSync(join(dir, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  const git = (...args) => runTool(localHost(tempDir()), ["git", ...args], { cwd: dir });
  await expect(git("diff-tree", "-p", "HEAD")).rejects.toMatchObject({
    hint: expect.stringContaining("lacks a file of its history"),
  });
  await expect(git("diff-tree", "--no-such-flag")).rejects.toMatchObject({
    hint: expect.stringContaining("git 2.31"),
  });
});
