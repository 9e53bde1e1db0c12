import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, PROJECT_ROOT, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished } from "vitest";
import { runTests } from "../src/index.js";

/** A workspace with these files, and a way to run the real runner there, from this project's own dependencies. */
export async function prepare(runner, command, files, installedIn = join(PROJECT_ROOT, "tooling/runners")) {
  const { dir, commits } = makeRepo(files);
  const repository = await tempClone().open(dir);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  const workspace = await repository.createWorkspace(commits[0]);
  const modules = join(installedIn, "node_modules");
  symlinkSync(modules, join(workspace.root, "node_modules"));
  const env = ["FROM_SCRIPT='a b'", `PATH="${modules}/.bin:$PATH"`];
  return async ({ cwd, ...options } = {}) => {
    const logFile = join(tempDir(), "test.log");
    const step = { runner, reports: ["out/*"], words: command.split(" "), env, cwd };
    const { tests, errors } = await runTests(workspace, [step], { logFile, ...options });
    const statuses = Object.fromEntries(tests.map(({ id, status }) => [id, status]));
    return { tests, errors, statuses, log: existsSync(logFile) ? readFileSync(logFile, "utf8") : "" };
  };
}

export async function run(runner, command, files, { installedIn, ...options } = {}) {
  return (await prepare(runner, command, files, installedIn))(options);
}
