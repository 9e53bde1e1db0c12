import { readdirSync } from "node:fs";
import { fingerprint, releasePair, runCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";

test("shell-quote 1.8.2 to 1.8.3, with no overrides", { timeout: 600_000 }, async () => {
  const repo = releasePair("shell-quote", "1.8.2", "1.8.3");
  const before = fingerprint(repo, true);
  const cwd = tempDir({
    "s.json": { tasks: [{ id: "quote", repo, prompt: "Backslashes are quoted wrongly.", solution: "HEAD" }] },
  });
  const { stdout, temp } = await runCli(["eval", "s.json", "--agent", "reference,noop", "--json"], { cwd });
  expect(JSON.parse(stdout).results).toMatchObject([
    { passed: true, tests: { failToPass: { passed: 2, total: 2 }, passToPass: { passed: 15, total: 15 } } },
    { category: "noop_diff" },
  ]);
  expect(fingerprint(repo, true)).toEqual(before);
  expect(readdirSync(temp)).toEqual([]);
});
