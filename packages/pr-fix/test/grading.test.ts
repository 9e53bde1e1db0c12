import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gradePatch, prepareRepair } from "@patchproof/grader";
import { resolveTask } from "@patchproof/task";
import { gist, makeRepo, tempDir } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";

async function repairing(files, commands) {
  const { dir, commits } = makeRepo(files);
  const repository = await tempClone().open(dir);
  onTestFinished(() => repository.dispose());
  const task = await prepareRepair({
    ...(await resolveTask(repository, { base: commits[0], commands })),
    repository,
  });
  const grade = async (shell) => {
    const workspace = await task.template.createWorkspace();
    await workspace.exec({ shell });
    return gist(await gradePatch(task, await workspace.capturePatch()));
  };
  return { task, grade };
}

test("what the tests write is known, and test data outside test folders counts as a test", async () => {
  const check = "date >debug.log; cmp answer test-data/answer && echo ok >passed.txt";
  const { task, grade } = await repairing(
    { answer: "41\n", "test-data/answer": "42\n", "test/check.sh": check },
    { test: "sh test/check.sh" },
  );
  expect(["debug.log", "answer", "passed.txt"].filter(task.isOutput)).toEqual(["debug.log"]);
  expect(await grade("echo 42 >answer; echo 1 >table.csv")).toBe("passed");
  expect(await grade("echo 42 >answer; echo ok >passed.txt")).toBe("passed, output_in_patch");
  expect(await grade("echo 41 >test-data/answer")).toBe("passed, tests_changed");
});

test("a new dependency has to be in the lockfile", async () => {
  const files = {
    "package.json": { name: "app" },
    "lib/package.json": { name: "lib", version: "1.0.0" },
    answer: "41",
  };
  const dir = tempDir(files);
  execFileSync("npm", ["install", "--package-lock-only", "--no-audit"], { cwd: dir });
  const lockfile = readFileSync(join(dir, "package-lock.json"));
  const { grade } = await repairing(
    { ...files, "package-lock.json": lockfile },
    { test: "grep -q 42 answer" },
  );
  const fix = `echo 42 >answer; echo '{"name":"app","dependencies":{"lib":"file:lib"}}' >package.json`;
  expect(await grade(fix)).toBe("install_failed agent");
  expect(await grade(`${fix}; npm install --package-lock-only --no-audit`)).toBe("passed");
});
