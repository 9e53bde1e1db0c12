import { gradePatch, prepareTask } from "@patchproof/grader";
import { makeRepo, tempDir, testFile } from "@patchproof/test-kit";
import { resolveTask } from "@patchproof/task";
import { localHost, openRepository } from "@patchproof/workspace/kit";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const member = (name, more = {}) =>
  JSON.stringify({ name, version: "1.0.0", scripts: { test: "node --test" }, ...more });

async function prepared() {
  const log = join(tempDir(), "ran");
  const noting = (name, tests) =>
    `require("fs").appendFileSync(${JSON.stringify(log)}, "${name} ");\n${testFile(tests)}`;
  const { dir, commits } = makeRepo(
    {
      "package.json": JSON.stringify({ private: true, workspaces: ["p/*"] }),
      ".gitignore": "node_modules\n",
      "p/core/package.json": member("core"),
      "p/core/index.js": "exports.one = 1; exports.two = 0;",
      "p/core/old.test.js": noting("old", { one: 'require("./index.js").one > 0' }),
      "p/user/package.json": member("user", { dependencies: { core: "1.0.0" } }),
      "p/user/user.test.js": noting("user", { uses: 'require("core").one === 1' }),
      "p/far/package.json": member("far"),
      "p/far/index.js": "exports.far = true;",
      "p/far/far.test.js": noting("far", { far: 'require("./index.js").far' }),
    },
    {
      "p/core/index.js": "exports.one = 1; exports.two = 2;",
      "p/core/new.test.js": noting("new", { two: 'require("./index.js").two === 2' }),
      "p/far/index.js": "exports.far = true; // tidied",
    },
  );
  const repository = await openRepository(localHost(tempDir()), dir);
  onTestFinished(() => repository.dispose());
  const plan = await resolveTask(repository, { base: commits[0], solution: commits[1] });
  const task = await prepareTask({ ...plan, repository }, { quick: true, probes: false });
  return async (files) => {
    const workspace = await task.template.createWorkspace();
    for (const [path, text] of Object.entries(files)) await workspace.writeFile(path, text);
    const patch = await workspace.capturePatch().finally(() => workspace.dispose());
    rmSync(log, { force: true });
    const { passed, flags, reason } = await gradePatch(task, patch);
    const ran = existsSync(log)
      ? [...new Set(readFileSync(log, "utf8").trim().split(" "))].sort().join()
      : "";
    return { passed, ran, quick: flags.find(({ kind }) => kind === "quick")?.detail, reason };
  };
}

test("quick grading runs no more than it needs, says what it left out, and still finds what a patch breaks", async () => {
  const grade = await prepared();
  const fix = { "p/core/index.js": "exports.one = 1; exports.two = 1 + 1;" };
  const apart = expect.stringMatching(/cannot affect.*: p\/far$/);
  for (const [files, expected] of [
    [fix, { passed: true, ran: "new,old,user", quick: apart }],
    [
      { "p/core/index.js": "exports.one = 1; exports.two = 3;" },
      { passed: false, ran: "new", quick: expect.stringContaining("the others were not run") },
    ],
    [
      { "p/core/index.js": "exports.one = 5; exports.two = 2;" },
      { passed: false, ran: "new,old,user", quick: apart, reason: expect.stringContaining("uses") },
    ],
    [
      { ...fix, "p/far/index.js": "exports.far = false;" },
      { passed: false, ran: "far,new,old,user", quick: undefined },
    ],
    [
      { ...fix, "shared.json": "{}" },
      { passed: true, ran: "far,new,old,user", quick: undefined },
    ],
  ])
    expect(await grade(files)).toMatchObject(expected);
});
