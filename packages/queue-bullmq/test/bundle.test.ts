// A local repository on its way through Redis to a worker's workspace.
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import {
  fingerprint,
  git,
  makeRepo,
  needs,
  REDIS,
  startRedis,
  tempDir,
  writeFiles,
} from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { receiveBundle, sendBundle } from "../src/bundle.js";
import { bundlePartSchema } from "../src/protocol.js";
import { connect, parseServer } from "../src/redis.js";

/** The files of `commit` on a worker that has none of the folders in `elsewhere`. */
async function onWorker(source, commit, elsewhere, ...files) {
  const redis = await connect(parseServer((await startRedis()).url));
  onTestFinished(() => redis.disconnect());
  const [{ signal }, path, before] = [new AbortController(), join(tempDir(), "r"), fingerprint(source, true)];
  const shallow = await sendBundle(redis, "key", source, [commit], signal);
  expect(fingerprint(source, true)).toEqual(before);
  for (const dir of [source, ...elsewhere]) rmSync(dir, { recursive: true });
  await receiveBundle(redis, "key", shallow, path, signal);
  const repository = await tempClone().open(path);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  const workspace = await repository.createWorkspace(commit);
  return Promise.all(files.map(async (file) => String(await workspace.readFile(file))));
}

function commitAll(dir, files, links = {}) {
  writeFiles(dir, files);
  git(dir, "add", "--all");
  for (const [path, commit] of Object.entries(links))
    git(dir, "update-index", "--add", "--cacheinfo", `160000,${commit},${path}`);
  git(dir, "commit", "-m", "More");
  return git(dir, "rev-parse", "HEAD");
}

const listing = (path, url) => ({ ".gitmodules": `[submodule "s"]\npath = ${path}\nurl = ${url}\n` });

test("submodules that are checked out or have a path come along, with their own, and with Git LFS files", async (context) => {
  needs(context, `${REDIS} && git lfs version`);
  const deep = makeRepo();
  git(deep.dir, "lfs", "install", "--local");
  const pinned = commitAll(deep.dir, { ".gitattributes": "*.bin filter=lfs", "a.bin": "large" });
  const inner = makeRepo({ f: "inner" });
  commitAll(inner.dir, listing("deep", deep.dir), { deep: pinned });
  const { dir } = makeRepo();
  git(dir, "clone", inner.dir, "config");
  const commit = commitAll(dir, listing("config", `../gone-${basename(dir)}`));
  expect(await onWorker(dir, commit, [inner.dir, deep.dir], "config/f", "config/deep/a.bin")).toEqual([
    "inner",
    "large",
  ]);
});

test.for(["blob:none", "tree:0"])(
  "a clone with --filter=%s is filled from its remote",
  async (filter, context) => {
    needs(context, REDIS);
    const { dir, commits } = makeRepo({ "a/f": "first" }, { "a/f": "second" }, { "a/f": "third" });
    git(dir, "config", "uploadpack.allowFilter", "true");
    const partial = tempDir();
    git(partial, "clone", `--filter=${filter}`, "--origin=upstream", `file://${dir}`, ".");
    expect(await onWorker(partial, commits[1], [dir], "a/f")).toEqual(["second"]);
  },
);

test.each([
  ["", true],
  ["vendor/a b", true],
  ["a/../../b", false],
  ["/a", false],
  ["a/.GIT/hooks", false],
])("a part may be put at %j: %s", (path, allowed) => {
  expect(bundlePartSchema.safeParse({ kind: "history", path, shallow: [] }).success).toBe(allowed);
});
