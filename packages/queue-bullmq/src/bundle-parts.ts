import { existsSync } from "node:fs";
import { mkdtemp, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gitWithRemote, localHost } from "@patchproof/workspace/kit";
import { type Git, gitUntil } from "./git.js";
import type { BundlePart } from "./protocol.js";

/** As many as fit in a command's arguments. */
const OBJECTS_AT_ONCE = 1000;

export type LocalPart = BundlePart & { readonly file: string };

/**
 * All that a checkout of these commits takes from this machine: their history, their Git LFS files, and the same for
 * each submodule that is here. The history comes first. Files are made in `dir`, and `source` is only read.
 * What this machine lacks too is left out, so that only the tasks that need it fail, as they would here.
 */
export async function collectParts(
  source: string,
  commits: readonly string[],
  dir: string,
  signal: AbortSignal,
  path = "",
): Promise<LocalPart[]> {
  const git = gitUntil(signal);
  // A bundle holds only what refs name, and the user's repository gets no ref from us.
  const copy = await mkdtemp(join(dir, "copy-"));
  await git(dir, ["clone", "--quiet", "--mirror", "--shared", "--template=", "--", source, copy]);
  const there = path === "" ? commits : await present(git, copy, commits);
  if (there.length === 0) return [];
  const stdin = there.map((commit) => `update refs/heads/patchproof-${commit} ${commit}\n`).join("");
  await git(copy, ["update-ref", "--stdin"], { stdin });
  const [file, refs] = [`${copy}.bundle`, ["--branches=patchproof-*", "--tags"]];
  await fetchPromised(source, copy, refs, signal);
  await git(copy, ["bundle", "create", "--quiet", file, ...refs]);
  const shallow = (await readFile(join(copy, "shallow"), "utf8").catch(() => "")).split("\n").filter(Boolean);

  const parts: LocalPart[] = [{ kind: "history", path, shallow, file }];
  for (const [oid, stored] of await largeFiles(git, source, copy, there))
    parts.push({ kind: "large_file", path, oid, file: stored });
  for (const { folder, address, pinned } of await localSubmodules(git, source, copy, there))
    parts.push(...(await collectParts(address, [...pinned], dir, signal, join(path, folder))));
  return parts;
}

async function present(git: Git, copy: string, commits: readonly string[]): Promise<string[]> {
  const types = await git(copy, ["cat-file", "--batch-check"], { stdin: `${commits.join("\n")}\n` });
  return commits.filter((commit) => types.includes(`${commit} commit `));
}

/** A partial clone leaves objects on its remote until they are needed. They are fetched into the copy. */
async function fetchPromised(
  source: string,
  copy: string,
  refs: string[],
  signal: AbortSignal,
): Promise<void> {
  const git = gitUntil(signal);
  const settings = await git(source, ["config", "--get-regexp", "promisor$|^extensions.partialclone$"], {
    accept: [0, 1],
  });
  const [, promisor, older] =
    /^remote\.(.*)\.promisor true$|^extensions\.partialclone (.*)$/m.exec(settings) ?? [];
  const name = promisor ?? older;
  if (name === undefined) return;
  const url = (await git(source, ["remote", "get-url", "--", name])).trim();
  const objects = await git(copy, ["rev-list", "--objects", "--missing=print", ...refs]);
  const missing = objects.match(/(?<=^\?)\w+$/gm) ?? [];
  // If git told the remote which commits it has, it would be sent none of their files.
  const fetch = [`--git-dir=${copy}`, "-c", "fetch.negotiationAlgorithm=noop", "fetch", "--quiet"];
  const flags = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
  while (missing.length > 0)
    await gitWithRemote(localHost(), [...fetch, ...flags], { url }, missing.splice(0, OBJECTS_AT_ONCE), {
      cwd: source,
      signal,
    });
}

/** The files that the commits' pointers stand for, by their ids. */
async function largeFiles(
  git: Git,
  source: string,
  copy: string,
  commits: readonly string[],
): Promise<Map<string, string>> {
  const gitDir = (await git(source, ["rev-parse", "--git-common-dir"])).trim();
  const storage = (await git(source, ["config", "--default=lfs", "lfs.storage"])).trim();
  const [objects, files] = [resolve(source, gitDir, storage, "objects"), new Map<string, string>()];
  for (const commit of existsSync(objects) ? commits : []) {
    const grep = ["grep", "--no-color", "-IhE", "-e", "^oid sha256:[0-9a-f]{64}$", commit];
    for (const oid of (await git(copy, grep, { accept: [0, 1] })).match(/[0-9a-f]{64}$/gm) ?? [])
      if (existsSync(largeFileIn(objects, oid))) files.set(oid, largeFileIn(objects, oid));
  }
  return files;
}

export function largeFileIn(objects: string, oid: string): string {
  return join(objects, oid.slice(0, 2), oid.slice(2, 4), oid);
}

interface Submodule {
  readonly folder: string;
  readonly address: string;
  readonly pinned: Set<string>;
}

/** Those that are checked out in `source`, or whose address is a path. Workers fetch the others themselves. */
async function localSubmodules(
  git: Git,
  source: string,
  copy: string,
  commits: readonly string[],
): Promise<Submodule[]> {
  const found = new Map<string, Submodule>();
  for (const commit of commits) {
    const listed = await git(copy, ["config", "-z", "--blob", `${commit}:.gitmodules`, "--list"], {
      accept: [0, 1, 128],
    });
    const settings = new Map(
      listed.split("\0").map((entry) => entry.split(/\n(.*)/s, 2) as [string, string]),
    );
    const tree = listed === "" ? "" : await git(copy, ["ls-tree", "-r", "-z", commit]);
    for (const [, pinned = "", folder = ""] of tree.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]*)/g)) {
      const key =
        [...settings].find(([name, value]) => name.endsWith(".path") && value === folder)?.[0] ?? "";
      const [url, update] = ["url", "update"].map((name) => settings.get(key.replace(/path$/, name)));
      const address = url === undefined || update === "none" ? undefined : localAddress(source, folder, url);
      if (address === undefined) continue;
      const id = JSON.stringify([folder, address]);
      found.set(id, { folder, address, pinned: (found.get(id)?.pinned ?? new Set<string>()).add(pinned) });
    }
  }
  return [...found.values()];
}

function localAddress(source: string, folder: string, url: string): string | undefined {
  if (existsSync(join(source, folder, ".git"))) return join(source, folder);
  if (!/^(\.{0,2}\/|file:\/\/)/.test(url)) return undefined;
  const path = resolve(source, url.replace(/^file:\/\//, ""));
  return [path, `${path}.git`].find(
    (each) => existsSync(join(each, ".git")) || existsSync(join(each, "HEAD")),
  );
}
