import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import {
  fingerprint,
  git,
  isRunning,
  makeRepo,
  PROJECT_ROOT,
  tempDir,
  waitFor,
  writeFiles,
} from "@patchproof/test-kit";
import { expect, test, vi } from "vitest";
import { localHost, openRepository } from "../src/kit.js";
import { open, sh } from "./helpers.js";

test.each(["", "file://"])(
  "a workspace holds nothing from after its commit, and the source is untouched (%s)",
  async (scheme) => {
    const { dir, commits } = makeRepo({ f: "1" }, { f: "2" }, { f: "THE-FIX" });
    git(dir, "tag", "v1", commits[0]);
    git(dir, "tag", "-a", "v3", "-m", "THE-FIX");
    git(dir, "branch", "side");
    git(dir, "gc", "--quiet");
    writeFiles(dir, { f: "uncommitted", untracked: "x" });
    const before = fingerprint(dir, true);

    const parent = tempDir();
    const repository = await open(scheme + dir, parent);
    const workspace = await repository.createWorkspace(commits[1]);
    expect(await sh(workspace, "git log --all --reflog --format=%H")).toBe(`${commits[1]}\n${commits[0]}`);
    expect(
      await sh(workspace, "git for-each-ref --format='%(refname)'; git remote; git status --short"),
    ).toBe("refs/heads/main\nrefs/tags/v1");
    expect(await sh(workspace, "git cat-file --batch-all-objects --batch")).not.toContain("THE-FIX");
    expect(await sh(workspace, `grep -rl -e ${dir} -e patchproof-store . || true; env`)).not.toMatch(
      /\.git\/|patchproof-store/,
    );
    await sh(workspace, "echo THE-FIX >f");
    await workspace.capturePatch();

    expect(await repository.dispose()).toEqual({ removed: true });
    expect(readdirSync(parent)).toEqual([]);
    expect(fingerprint(dir, true)).toEqual(before);
  },
);

test("revisions and files are looked up, and options are not obeyed", async () => {
  const { dir, commits } = makeRepo({ "a b/é": "one" }, { c: "two" });
  const repository = await open(dir);
  const names = [
    "HEAD",
    "main~1",
    commits[0]?.slice(0, 8),
    "nope",
    "--all",
    "^HEAD",
    "HEAD~1..HEAD",
    "HEAD:c",
  ];
  expect(await Promise.all(names.map((name) => repository.resolve(name)))).toEqual([
    commits[1],
    commits[0],
    commits[0],
    ...Array(5),
  ]);
  expect(await repository.listFiles(commits[0])).toEqual(["a b/é"]);
  const files = await Promise.all(["a b/é", "c", "a b"].map((path) => repository.readFile(commits[0], path)));
  expect(files).toEqual([Buffer.from("one"), undefined, undefined]);
  await expect(repository.createWorkspace("--upload-pack=x")).rejects.toMatchObject({ code: "NOT_A_HASH" });
});

test("a shallow source works, and a remote's commit that is on no branch is fetched", async () => {
  const { dir, commits } = makeRepo({ f: "1" }, { f: "2" }, { f: "3" });
  git(dir, "update-ref", "refs/pull/1/head", "HEAD");
  git(dir, "reset", "--hard", "HEAD~1");
  expect(await (await open(`file://${dir}`)).resolve(commits[2])).toBe(commits[2]);
  const shallow = tempDir();
  git(shallow, "clone", "--depth=1", `file://${dir}`, ".");
  expect(await sh(await (await open(shallow)).createWorkspace(commits[1]), "git log --format=%H")).toBe(
    commits[1],
  );
});

test("a failed clone leaves nothing, and shows no password", async () => {
  const parent = tempDir();
  const error = await open("http://me:s3cret-word@127.0.0.1:1/r.git", parent).catch(
    (thrown: unknown) => thrown,
  );
  expect(error).toMatchObject({ code: "CLONE_FAILED", message: expect.not.stringContaining("s3cret") });
  expect(readdirSync(parent)).toEqual([]);
});

test("copies of a template start at the commit, share nothing, and refer to themselves", async () => {
  const { dir, commits } = makeRepo({ lock: "old", f: "x" });
  const original = await (await open(dir)).createWorkspace(commits[0]);
  await sh(
    original,
    `echo new >lock; mkdir deps; printf '#!/bin/sh\\necho %s' "$PWD" >deps/where; chmod +x deps/where; ln -s "$PWD/f" deps/link`,
  );
  const environment = await original.freeze();
  expect(environment.restored).toEqual(["lock"]);
  const template = await environment.template(commits[0]);
  const first = await template.createWorkspace();
  expect(await sh(first, "deps/where; readlink deps/link; git status --short; cat lock")).toBe(
    `${first.root}\n${first.root}/f\nold`,
  );
  await sh(first, "echo spoiled >deps/where; echo y >deps/link; echo x >~/note; touch deps/mine");
  expect((await first.capturePatch()).changes).toEqual([
    { path: "deps/mine", status: "added" },
    { path: "f", status: "modified" },
  ]);
  const second = await template.createWorkspace();
  expect(await sh(second, "deps/where; ls ~; cat f")).toBe(`${second.root}\nx`);
});

test("files are written inside the workspace only, and only regular files are read", async () => {
  const { dir, commits } = makeRepo({ f: "x" });
  const workspace = await (await open(dir)).createWorkspace(commits[0]);
  const outside = tempDir({ file: "mine" });
  await sh(
    workspace,
    `ln -s ${outside} folder; ln -s ${outside}/file link; ln -s ${outside}/none dangling; mkfifo pipe`,
  );
  expect(await Promise.all(["link", "pipe", "none", "."].map((path) => workspace.readFile(path)))).toEqual([
    ...Array(4),
  ]);
  await expect(workspace.writeFile("folder/a/b", "")).rejects.toThrow(/leads out/);
  await expect(workspace.writeFile("dangling", "", { exclusive: true })).rejects.toMatchObject({
    code: "FILE_EXISTS",
  });
  await workspace.writeFile("link", "theirs");
  expect([readdirSync(outside), readFileSync(`${outside}/file`, "utf8")]).toEqual([["file"], "mine"]);
});

test("disposing ends its commands; a failure to remove is a value", async () => {
  const { dir, commits } = makeRepo({ f: "x" });
  const host = localHost(tempDir());
  const remove = async (path) => (await host.remove(path), { removed: false, reason: "busy" } as const);
  const repository = await openRepository({ ...host, remove }, dir);
  const running = (await repository.createWorkspace(commits[0])).exec("sleep 300");
  expect(await repository.dispose()).toEqual({ removed: false, reason: "busy" });
  expect((await running).outcome).toEqual({ kind: "aborted" });
});

test.each(["SIGINT", "SIGTERM"] as const)(
  "a program that does not handle %s still leaves nothing behind",
  async (signal) => {
    const { dir, commits } = makeRepo({ f: "x" });
    const parent = tempDir();
    const script = `import { localHost, openRepository } from "${PROJECT_ROOT}/packages/workspace/dist/kit.js";
    const workspace = await (await openRepository(localHost("${parent}"), "${dir}")).createWorkspace("${commits[0]}");
    await workspace.exec({ shell: "echo $$; exec sleep 300" }, { onStdout: (chunk) => process.stdout.write(chunk) });`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", script]);
    const pid = Number(await once(child.stdout, "data"));
    expect(readdirSync(parent)).toHaveLength(2);
    child.kill(signal);
    expect(await once(child, "close")).toEqual([null, signal]);
    expect(readdirSync(parent)).toEqual([]);
    await waitFor(() => !isRunning(pid));
  },
);

test.for(["userFiles", "lend"])(
  "a file of the user's is in the private HOME while a command is given it by %s",
  async (option) => {
    const { dir, commits } = makeRepo({ f: "x" });
    vi.stubEnv("HOME", tempDir({ ".token": "mine" }));
    const workspace = await (await open(dir)).createWorkspace(commits[0]);
    const cat = async (options) => (await workspace.exec({ shell: "cat ~/.token" }, options)).stdout.text;
    expect([await cat({ [option]: ["~/.token"] }), await cat({})]).toEqual(["mine", ""]);
  },
);
