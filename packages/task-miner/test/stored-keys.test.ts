// What became of a commit is kept under the options' fingerprint. If it changes, users mine their history again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, test } from "vitest";
import { mine } from "../src/index.js";

test.each([
  [{}, "37a06e5154de9ef5"],
  [{ paths: ["src/"], maxFiles: 3, maxLines: 40 }, "59655a12225ac8d0"],
  [{ testPaths: ["checks/**"], commands: { test: "make check" }, installEnv: ["X"] }, "e746f8e149ddea6d"],
])("the fingerprint of %j", async (options, settings) => {
  const repos = [{ name: "r", source: makeRepo({ a: "" }).dir }];
  const { logDir } = await mine({
    repos,
    out: join(tempDir(), "s.yaml"),
    executor: tempClone(),
    offline: true,
    ...options,
  });
  expect(JSON.parse(readFileSync(join(logDir, "commits.jsonl"), "utf8")).settings).toBe(settings);
});
