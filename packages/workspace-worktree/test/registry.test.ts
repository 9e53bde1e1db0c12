import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, git, tempDir, writeFiles } from "@patchproof/test-kit";
import { expect, test, vi } from "vitest";
import { ProjectRegistry } from "../src/index.js";
import { checkoutWith } from "./helpers.js";

// The registry only compares addresses, so nothing has to be at them.
const NAME = "git.example.test/team/range";
const ADDRESS = `https://${NAME}.git`;
const newRegistry = () => new ProjectRegistry(join(tempDir(), "projects"));

test("a checkout is registered by its top folder and its origin, without the token", async () => {
  const { dir } = checkoutWith({
    fork: "https://git.example.test/me/range",
    origin: `https://me:made-up-token@${NAME}`,
  });
  const [registry, project] = [newRegistry(), { name: NAME, path: dir, kept: false }];
  expect(await registry.list()).toEqual([]);
  expect(await registry.add(join(dir, "src"))).toEqual(project);
  expect(await registry.add(dir)).toEqual(project);
  expect(await new ProjectRegistry(registry.dir).list()).toEqual([project]);
  expect(await registry.find("git@git.example.test:Team/Range.git")).toEqual(project);
  expect(await registry.find("https://git.example.test/me/range")).toBeUndefined();
});

test("an address that is given beats the origin, and projects are listed by name", async () => {
  const [registry, { dir }] = [newRegistry(), checkoutWith({ origin: ADDRESS })];
  for (const address of ["box:b/a", "box:a/z"]) await registry.add(dir, address);
  expect((await registry.list()).map(({ name }) => name)).toEqual(["box/a/z", "box/b/a"]);
});

test.each([
  ["a plain folder", () => tempDir(), "is not a git checkout"],
  ["a checkout with no remote", () => checkoutWith().dir, "has no remote"],
  ["a second checkout of one repository", () => checkoutWith({ origin: ADDRESS }).dir, "registered already"],
])("%s is refused", async (_, folder, message) => {
  const registry = newRegistry();
  const first = await registry.add(checkoutWith({ origin: ADDRESS }).dir);
  await expect(registry.add(folder())).rejects.toMatchObject({
    badInput: true,
    message: expect.stringContaining(message),
  });
  expect(await registry.list()).toEqual([first]);
});

test("a project whose folder is gone makes way for another", async () => {
  const [registry, old, next] = [newRegistry(), checkoutWith().dir, checkoutWith().dir];
  await registry.add(old, ADDRESS);
  rmSync(old, { recursive: true });
  expect(await registry.find(ADDRESS)).toBeUndefined();
  expect((await registry.add(next, ADDRESS)).path).toBe(next);
});

test("of several callers at once, one provides the folder", async () => {
  const registry = newRegistry();
  const provide = vi.fn(() => Promise.resolve({ path: tempDir(), kept: false }));
  const projects = await Promise.all([1, 2, 3].map(() => registry.ensure(ADDRESS, provide)));
  expect(provide).toHaveBeenCalledOnce();
  expect(new Set(projects.map(({ path }) => path)).size).toBe(1);
});

test("a folder that cannot be registered is undone", async () => {
  const undo = vi.fn();
  const provide = (path) => {
    mkdirSync(`${path}.json`);
    return Promise.resolve({ path, kept: true, undo });
  };
  await expect(newRegistry().ensure(ADDRESS, provide)).rejects.toThrow();
  expect(undo).toHaveBeenCalledOnce();
});

test.each([
  ["name", () => NAME],
  ["address", () => ADDRESS],
  ["path", (dir) => dir],
])("a project is removed by its %s, and the user's checkout stays", async (_, which) => {
  const [registry, { dir }] = [newRegistry(), checkoutWith({ origin: ADDRESS })];
  await registry.add(dir);
  const before = fingerprint(dir, true);
  expect(await registry.remove(which(dir))).toEqual({ name: NAME, path: dir, kept: false });
  expect(fingerprint(dir, true)).toEqual(before);
  await expect(registry.remove(which(dir))).rejects.toMatchObject({ code: "NO_SUCH_PROJECT" });
});

test.each([
  ["nothing of the user's", false, () => undefined],
  ["a new file", true, (dir) => writeFiles(dir, { mine: "" })],
  ["a commit that was not pushed", true, (dir) => git(dir, "commit", "--allow-empty", "-m", "Mine")],
  ["a stash", true, (dir) => (writeFiles(dir, { "src/f": "mine" }), git(dir, "stash"))],
])("a kept clone with %s outlasts its project: %s", async (_, stays, work) => {
  const [registry, { dir }] = [newRegistry(), checkoutWith()];
  const { path } = await registry.ensure(ADDRESS, (path) => {
    git(dir, "clone", ".", path);
    return Promise.resolve({ path, kept: true });
  });
  work(path);
  expect([(await registry.remove(NAME)).kept, existsSync(path)]).toEqual([!stays, stays]);
  expect(await registry.list()).toEqual([]);
});
