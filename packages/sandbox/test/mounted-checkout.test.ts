import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HARD_EDITS, largeCheckout, makeRepo, needs, SANDBOX, tempDir } from "@patchproof/test-kit";
import { localHost, openRepository } from "@patchproof/workspace/kit";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { bubblewrap } from "../src/index.js";

beforeEach((context) => needs(context, SANDBOX));

const INSTALL = 'mkdir built; echo 1 >built/plain; echo "$PWD" >built/where';

async function opened(files, count, install = INSTALL) {
  const [{ dir, commits }, parent] = [makeRepo({ ...largeCheckout(count), ...files }), tempDir()];
  const sandbox = bubblewrap({ overlay: true });
  const repository = await openRepository(localHost(parent), dir, { sandbox, requireSandbox: true });
  onTestFinished(async () => {
    expect([await repository.dispose(), readdirSync(parent)]).toEqual([{ removed: true }, []]);
  });
  const first = await repository.createWorkspace({});
  await first.exec({ shell: install });
  return (await first.freeze()).template(commits[0]);
}

async function patchOf(workspace, edit) {
  await workspace.exec({ shell: edit });
  const { changes, bytes } = await workspace.capturePatch(undefined, { withStaged: true });
  await workspace.dispose();
  return { edit, changes, text: String(bytes) };
}

test("a mounted checkout gives the same patches as a small one that is copied and read whole", async () => {
  const rest = Object.fromEntries(Array.from({ length: 10_000 }, (_, i) => [`rest/${i}`, ""]));
  const [mounted, copied] = await Promise.all([opened(rest, 10), opened({}, 10)]);
  for (const edit of HARD_EDITS) {
    const workspaces = await Promise.all([mounted, copied].map((template) => template.createWorkspace()));
    expect(workspaces.map(({ root }) => existsSync(`${root}/src/a`))).toEqual([false, true]);
    const [found, expected] = await Promise.all(workspaces.map((workspace) => patchOf(workspace, edit)));
    expect(found).toEqual(expected);
    expect(found.changes.length > 0).toBe(edit !== "true");
  }
});

test("what a killed run left over a mounted checkout is recovered", async () => {
  const template = await opened({}, 10_000);
  const [left, next] = [await template.createWorkspace(), await template.createWorkspace()];
  await left.exec({ shell: "echo y >src/x; rm -r src/deep; mkdir src/deep; echo n >src/deep/new" });
  const owner = join(left.root, "../owner");
  writeFileSync(owner, readFileSync(owner, "utf8").replace(/ \d+ /, ` ${spawnSync("true").pid} `));
  expect(await next.recover(left.recoveryNote())).toBe(true);
  expect((await next.capturePatch()).changes).toEqual([
    { path: "src/deep/b", status: "deleted" },
    { path: "src/deep/new", status: "added" },
    { path: "src/x", status: "modified" },
  ]);
});

test("a workspace keeps its files when its template is disposed of", async () => {
  const template = await opened({}, 10_000);
  const workspace = await template.createWorkspace();
  await template.dispose();
  expect((await patchOf(workspace, "cat built/plain >>src/x")).changes).toEqual([
    { path: "src/x", status: "modified" },
  ]);
});

test("a tracked file is not hidden by one that the install wrote", async () => {
  const template = await opened({}, 10_000, 'mkdir src; echo "$PWD" >src/x');
  expect(String(await (await template.createWorkspace()).readFile("src/x"))).toBe("x");
});
