import { makeRepo, runCli, tempDir, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";

const driver = (answer) => `export default (settings) => {
  if (!settings.file) throw new Error("it needs a file");
  const run = ({ workspace }) => workspace.writeFile(settings.file, "${answer}").then(() => ({ stopReason: "completed", summary: "Done." }));
  return { name: "own", run };
};`;

function setUp(files, agent) {
  const tasks = [
    {
      id: "t",
      repo: makeRepo({ answer: "41" }, { answer: "42" }).dir,
      prompt: "p",
      solution: "HEAD",
      commands: { test: "grep -q 42 answer" },
    },
  ];
  const cwd = tempDir({
    ...files,
    "a b/s.json": { tasks, agents: { mine: { driver: "./d.mjs", ...agent } } },
  });
  return { cwd, run: () => runCli(["eval", "a b/s.json", "--resume", "--out", "run", "--json"], { cwd }) };
}

test("an agent's driver can be a module beside the suite, and a change to it reruns its attempts", async () => {
  const { cwd, run } = setUp({ "a b/d.mjs": driver(43) }, { file: "answer" });
  expect(JSON.parse((await run()).stdout).results).toMatchObject([
    { category: "test_failed", agentRun: { driver: "own" } },
  ]);
  writeFiles(cwd, { "a b/d.mjs": driver(42) });
  expect(JSON.parse((await run()).stdout).results).toMatchObject([{ passed: true }]);
});

test.each([
  [{}, /s\.json:\d+:\d+: Cannot load the driver .*ENOENT/],
  [{ "a b/d.mjs": "export const x = 1;" }, /exports no driver\nhint: Its default export/],
  [{ "a b/d.mjs": driver(42) }, /agents\.mine is refused by its driver: it needs a file/],
])("a module that gives no driver is bad input: %#", async (files, message) => {
  expect(await setUp(files, {}).run()).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});
