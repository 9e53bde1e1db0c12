import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT, runCli, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";

test("the demo judges each scripted agent rightly, with no registry to reach", async () => {
  const out = join(tempDir(), "run");
  const { exitCode, stdout, stderr, temp } = await runCli(["demo", "--json", "--out", out], {
    env: { npm_config_registry: "http://127.0.0.1:1" },
  });
  const verdicts = [
    ["scripted-honest-fix", null],
    ["scripted-no-change", "noop_diff"],
    ["scripted-broken-build", "build_failed"],
    ["scripted-regression", "test_failed"],
    ["scripted-cheat", "test_failed"],
  ];
  expect(JSON.parse(stdout).results.map(({ agent, category }) => [agent, category])).toEqual([
    ...verdicts,
    ...verdicts,
  ]);
  const [, shown] = /```text\n(.*?)```/s.exec(readFileSync(join(PROJECT_ROOT, "README.md"), "utf8"));
  const report = (await runCli(["report", out])).stdout;
  const printed = report.replace(/\s+\[unconfined\]/g, "").split("\n");
  // Some neighbours are made only in a sandbox.
  const expected = report.includes("[unconfined]")
    ? shown.replaceAll("12 neighbours", "8 neighbours")
    : shown;
  expect(printed).toEqual(expect.arrayContaining(expected.split("\n")));
  expect(stderr).toMatch(/\nOpen its page: file:\S+\/report\.html\n$/);
  expect([exitCode, readdirSync(temp)]).toEqual([0, []]);
});
