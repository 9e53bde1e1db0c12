import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fingerprint, git, makeRepo, tempDir, writeFiles } from "@patchproof/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { trimCache } from "../src/index.js";
import { localHost, openRepository } from "../src/kit.js";
import { open, sh } from "./helpers.js";

const INSTALL =
  'mkdir -p deps/a deps/b; echo 1 >deps/a/f; echo 2 >deps/b/f; echo "$PWD" >deps/where; ln -s "$PWD/deps/a" deps/link; echo h >~/h';
const SPOILERS = [
  "cp -p deps/a/f keep; echo 9 >deps/a/f; touch -r keep deps/a/f",
  "mv deps/a x; mv deps/b deps/a; mv x deps/b",
  "rm -rf deps/b; echo file >deps/b",
  "rm -f f; mkdir -p f/g",
  "chmod 700 deps/a; chmod +x deps/a/f",
  "rm -rf deps/a; ln -s b deps/a",
  "ln deps/a/f hard; echo 8 >>hard",
  "rm deps/where deps/link",
  `echo x >"$TMPDIR/x"; echo x >>~/h; touch "$(printf 'odd\\377\\n\\t-')"`,
  "git commit -qam x --allow-empty; git gc -q",
  "rm -rf .git ./*",
];

test("whatever was done in a workspace, the next one is like new, also at another commit", async () => {
  const { dir, commits } = makeRepo({ f: "old", "gone/g": "" }, { f: "new", gone: null, "later/l": "LATER" });
  const repository = await open(dir);
  const first = await repository.createWorkspace({ manifest: "x" });
  await sh(first, INSTALL);
  const environment = await first.freeze();
  const templates = [await environment.template(commits[0]), await environment.template(commits[1])];
  const look = async (workspace) => {
    const folder = dirname(workspace.root);
    const modes = await sh(
      workspace,
      "cd ..; find . -name .git -prune -o -print | sort | xargs ls -ld | cut -c1-10; cd repo; git log --all --format=%s; cat deps/where; readlink deps/link",
    );
    return {
      ...fingerprint(folder),
      "repo/deps/where": "",
      "repo/deps/link": "",
      modes: modes.replaceAll(folder, ""),
    };
  };
  const fresh = [await templates[0].createWorkspace(), await templates[1].createWorkspace()];
  const expected = [await look(fresh[0]), await look(fresh[1])];
  const roots = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.nat(1), fc.shuffledSubarray(SPOILERS, { maxLength: 3 }), async (at, spoilers) => {
      const workspace = await templates[at].createWorkspace();
      roots.add(workspace.root);
      expect(await look(workspace)).toEqual(expected[at]);
      await workspace.exec({ shell: spoilers.join("\n") });
      await workspace.dispose();
    }),
    { seed: 7, numRuns: 30, endOnFailure: true },
  );
  if (process.platform === "linux") expect(roots.size).toBe(1);
});

test("an environment is made once across repositories that share a cache, and trimming spares one in use", async () => {
  const [{ dir, commits }, cacheDir, parent] = [makeRepo({ f: "" }), tempDir(), tempDir()];
  let installs = 0;
  const use = async () => {
    const repository = await openRepository(localHost(parent), dir, { cacheDir });
    const { environment, note } = await repository.remember("key", async () => {
      installs++;
      const workspace = await repository.createWorkspace({});
      await sh(workspace, INSTALL);
      return { note: "noted", environment: await workspace.freeze() };
    });
    const workspace = await (await environment.template(commits[0])).createWorkspace();
    expect([note, await sh(workspace, "cat deps/where deps/a/f; echo 9 >deps/a/f")]).toEqual([
      "noted",
      `${workspace.root}\n1`,
    ]);
    return repository;
  };
  const repositories = await Promise.all([use(), use()]);
  const entries = () => readdirSync(join(cacheDir, "environments")).length;
  await trimCache(cacheDir, 0);
  expect([installs, entries()]).toEqual([1, 1]);
  for (const repository of repositories) await repository.dispose();
  await trimCache(cacheDir, 1e9);
  expect([entries(), readdirSync(parent)]).toEqual([1, []]);
  await trimCache(cacheDir, 0);
  expect(entries()).toBe(0);
});

test("a remote repository is fetched into a mirror once, and the next run has its new commits", async () => {
  const [{ dir }, cacheDir] = [makeRepo({ a: "1" }), tempDir()];
  const headOf = async () => {
    const repository = await openRepository(localHost(tempDir()), `file://${dir}`, {
      cacheDir,
      mirror: true,
    });
    return repository.resolve("HEAD").finally(() => repository.dispose());
  };
  await headOf();
  const [mirror, ...others] = readdirSync(join(cacheDir, "mirrors")).map((name) =>
    join(cacheDir, "mirrors", name),
  );
  writeFiles(mirror, { mark: "" });
  git(dir, "commit", "--allow-empty", "-m", "Later");
  const later = git(dir, "rev-parse", "HEAD");
  expect([
    await headOf(),
    git(mirror, "rev-parse", "main"),
    existsSync(join(mirror, "mark")),
    others,
  ]).toEqual([later, later, true, []]);
});
