import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ownerMark } from "@patchproof/storage";
import { fingerprint, git, makeRepo, tempDir, writeFiles } from "@patchproof/test-kit";
import { ProjectRegistry } from "@patchproof/workspace-worktree";
import { expect, test } from "vitest";
import { cloneKeep } from "../src/index.js";

function setUp() {
  const registry = new ProjectRegistry(tempDir());
  const executor = cloneKeep({ registry, parentDir: tempDir() });
  const use = async (plan) => {
    const outcome = await executor.execute(plan);
    if (!outcome.ok) return outcome.failure.class;
    return outcome.repository.resolve("HEAD").finally(() => outcome.repository.dispose());
  };
  return { registry, executor, use };
}

test("concurrent calls make one clone, a stale plan makes none, and later commits are still seen", async () => {
  const { registry, executor, use } = setUp();
  const { dir, commits } = makeRepo({ f: "1" });
  const plans = ["", "/", "/.git"].map((end) => executor.plan(`file://${dir}${end}`));
  expect(await Promise.all(plans.map(use))).toEqual([commits[0], commits[0], commits[0]]);
  const [{ path }] = await registry.list();
  const made = statSync(path).ino;
  git(dir, "commit", "--allow-empty", "-m", "Later");
  expect(await use(plans[0])).toBe(git(dir, "rev-parse", "HEAD"));
  expect([
    statSync(path).ino,
    readdirSync(registry.dir).length,
    git(path, "rev-parse", "--is-shallow-repository"),
  ]).toEqual([made, 2, "false"]);
  await registry.remove(`file://${dir}`);
  expect(readdirSync(registry.dir)).toEqual([]);
});

test("two owners' repositories with one name are two projects; one's addresses are one", async () => {
  const { registry, executor, use } = setUp();
  const sources = ["a", "b"].map((owner) => join(tempDir(), owner, "name"));
  for (const source of sources) git(".", "clone", makeRepo({ source }).dir, source);
  for (const source of sources)
    expect(await use(executor.plan(`file://${source}`))).toBe(git(source, "rev-parse", "HEAD"));
  expect(await registry.list()).toHaveLength(2);
  await registry.add(sources[0], "git@Host.test:o/r.git");
  const forms = [
    "https://me:pw@host.test/o/r/",
    "ssh://git@host.test:2222/o/r.git",
    "https://host.test/other/r",
  ];
  expect((await Promise.all(forms.map((form) => registry.find(form)))).map((found) => found?.path)).toEqual([
    sources[0],
    sources[0],
    undefined,
  ]);
});

test("a failed clone or registration is rolled back, and only what the call made", async () => {
  const { registry, executor, use } = setUp();
  expect([await use(executor.plan("http://127.0.0.1:1/a/b.git")), readdirSync(registry.dir)]).toEqual([
    "network",
    [],
  ]);

  const plan = executor.plan(`file://${makeRepo({ f: "1" }).dir}`);
  await use(plan);
  const [{ path }] = await registry.list();
  await registry.remove(plan.source);
  mkdirSync(`${path}.json`);
  expect([await use(plan), readdirSync(registry.dir).length]).toEqual(["unknown", 1]);

  rmSync(`${path}.json`, { recursive: true });
  writeFiles(path, { mine: "x" });
  const before = fingerprint(registry.dir);
  expect([await use(plan), fingerprint(registry.dir)]).toEqual(["config", before]);

  // A lock that a dead process left holds nobody up.
  rmSync(path, { recursive: true });
  symlinkSync(ownerMark().replace(/ .*/, ` ${spawnSync("true").pid} x`), `${path}.lock`);
  expect(await use(plan)).toMatch(/^[0-9a-f]{40}$/);
});

test("a kept clone with a person's work in it outlives its project", async () => {
  const { registry, executor, use } = setUp();
  await use(executor.plan(`file://${makeRepo({ f: "1" }).dir}`));
  const [{ path }] = await registry.list();
  writeFiles(path, { notes: "mine" });
  expect([(await registry.remove(path)).kept, await registry.list(), readdirSync(path)]).toEqual([
    false,
    [],
    expect.arrayContaining(["notes"]),
  ]);
});

test("a project that is a partial clone still gives whole workspaces", async () => {
  const { registry, executor } = setUp();
  const [{ dir, commits }, partial] = [makeRepo({ f: "old" }, { f: "new" }), tempDir()];
  git(dir, "config", "uploadpack.allowFilter", "true");
  git(partial, "clone", "--filter=blob:none", `file://${dir}`, ".");
  await registry.add(partial);
  const repository = await executor.open(`file://${dir}`);
  const content = await (await repository.createWorkspace(commits[0])).readFile("f");
  await repository.dispose();
  expect(content?.toString()).toBe("old");
});
