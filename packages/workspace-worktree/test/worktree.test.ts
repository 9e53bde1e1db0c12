// What every executor has to do is in apps/contract-tests.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, git, tempDir, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { ProjectRegistry, worktree } from "../src/index.js";
import { checkoutWith } from "./helpers.js";

/** A remote, and a checkout of it with a commit that the remote lacks, and a change that is not committed. */
function ahead(remote = "origin") {
  const [url, dir] = [`file://${checkoutWith().dir}`, tempDir()];
  git(dir, "clone", "--origin", remote, url, ".");
  writeFiles(dir, { "src/f": "local" });
  git(dir, "commit", "-am", "Local");
  writeFiles(dir, { "src/f": "unsaved" });
  return { url, dir, commit: git(dir, "rev-parse", "HEAD") };
}

async function registryWith(dir) {
  const registry = new ProjectRegistry(tempDir());
  await registry.add(dir);
  return registry;
}

test.each([
  ["its path", "origin", ({ dir }) => [dir, {}]],
  ["the registry", "origin", async ({ dir, url }) => [url, { registry: await registryWith(dir) }]],
  [
    "any remote of the checkout at hand",
    "upstream",
    ({ dir, url }) => [`${url}/`, { checkout: join(dir, "src") }],
  ],
  [
    "the registry, before the checkout at hand",
    "origin",
    async ({ dir, url }) => [
      url,
      { registry: await registryWith(dir), checkout: checkoutWith({ origin: url }).dir },
    ],
  ],
])("a clone is found by %s, read in place, and left as it was", async (_, remote, arrange) => {
  const [clone, parentDir] = [ahead(remote), tempDir()];
  const [source, options] = await arrange(clone);
  const before = fingerprint(clone.dir);
  const repository = await worktree({ ...options, parentDir }).open(source);
  const workspace = await repository.createWorkspace(clone.commit);
  expect(String(await workspace.readFile("src/f"))).toBe("local");
  expect(git(clone.dir, "worktree", "list").split("\n")).toHaveLength(1);
  await workspace.writeFile("src/f", "fix");
  await repository.dispose();
  expect([fingerprint(clone.dir), readdirSync(parentDir)]).toEqual([before, []]);
});

test.each([
  ["nowhere to look", () => ({})],
  ["an empty registry", () => ({ registry: new ProjectRegistry(tempDir()) })],
  ["a folder that is no checkout", () => ({ checkout: tempDir() })],
  ["a checkout of another repository", (url) => ({ checkout: checkoutWith({ origin: `${url}-other` }).dir })],
])("with %s, a URL is refused and not cloned", async (_, options) => {
  const [url, parentDir] = [`file://${checkoutWith().dir}`, tempDir()];
  await expect(worktree({ ...options(url), parentDir }).open(url)).rejects.toMatchObject({
    code: "NO_SUCH_PROJECT",
  });
  expect(readdirSync(parentDir)).toEqual([]);
});
