import { makeRepo, needs, runCli, SANDBOX, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { fleet } from "./queue-helpers.js";

const BY_PATH = `import { copyFileSync } from "node:fs";
const run = async ({ workspace: { root } }) => {
  copyFileSync(root + "/deps/right", root + "/answer");
  return { stopReason: "completed", summary: "Done." };
};
export default () => ({ name: "own", run });`;

test("a large install is mounted, except for a driver that opens files by their paths, here and on a worker", async (context) => {
  needs(context, SANDBOX);
  const { cwd, worker, evaluate } = await fleet(context);
  const task = {
    id: "t",
    repo: makeRepo({ ".gitignore": "deps", answer: "41" }, { answer: "42" }).dir,
    prompt: "p",
    solution: "HEAD",
    commands: {
      install: "mkdir deps; cd deps; seq 2100 | xargs touch; echo 42 >right",
      test: "grep -q 42 answer",
    },
  };
  const script = '[ "$(stat -fc %T .)" = overlayfs ] && cp deps/right answer';
  const mounted = { driver: "command", command: ["sh", "-c", script] };
  writeFiles(cwd, {
    "d.mjs": BY_PATH,
    "s.json": { tasks: [task], agents: { mounted, own: { driver: "./d.mjs" } } },
    "mounted.json": { tasks: [task], agents: { mounted } },
  });
  await worker();
  const local = async (...args) =>
    JSON.parse((await runCli(["eval", ...args, "--full-execution", "--json"], { cwd })).stdout);
  const reports = [
    await evaluate().report(),
    await local("mounted.json"),
    await local("s.json", "--agent", "own"),
  ];
  expect(reports.flatMap(({ results }) => results.map(({ agent, category }) => [agent, category]))).toEqual(
    ["mounted", "own", "mounted", "own"].map((agent) => [agent, null]),
  );
});
