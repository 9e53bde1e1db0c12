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
  const hintOf = (...args) =>
    runTool(localHost(tempDir()), ["git", ...args], { cwd: dir }).catch(({ hint }) => hint);
  expect(await hintOf("diff-tree", "-p", "HEAD")).toContain("lacks a file of its history");
  expect(await hintOf("diff-tree", "--no-such-flag")).toContain("git 2.31");
});
