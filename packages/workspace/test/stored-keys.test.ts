// A mirror is found in the cache by this name. If it changes, users clone their repositories again.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, tempDir } from "@patchproof/test-kit";
import { expect, test, vi } from "vitest";
import { localHost, openRepository } from "../src/kit.js";

test.each([
  ["https://example.test/team/range.git", "d3ddd243499c9da6de5a17c6d82a04be"],
  ["https://example.test/team/range/", "d3ddd243499c9da6de5a17c6d82a04be"],
  ["git@example.test:team/range", "fcf9c468298d74cf2b2ef6d44f025585"],
])("the mirror of %s", async (address, name) => {
  const [cacheDir, { dir }] = [tempDir(), makeRepo({ a: "" })];
  vi.stubEnv(
    "GIT_CONFIG_GLOBAL",
    join(tempDir({ config: `[url "file://${dir}"]\ninsteadOf = ${address}\n` }), "config"),
  );
  await (await openRepository(localHost(), address, { cacheDir, mirror: true })).dispose();
  expect(readdirSync(join(cacheDir, "mirrors")).join()).toBe(name);
});
