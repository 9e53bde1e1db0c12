import { createHash } from "node:crypto";
import { posix } from "node:path";
import { splitNames } from "../host/names.js";
import type { GitStore } from "./store.js";

/** A checksum of the workspace's own index, by which a later look can tell that nothing was staged. */
export async function checksumOfIndex(store: GitStore, root: string): Promise<string> {
  return checksum(await readIndex(store, root));
}

/**
 * The ignored files in the workspace's own index, where `git add -f` puts them. Our git reads a copy of that
 * one file, so none of the workspace's settings or hooks take effect.
 */
export async function listStagedIgnored(
  store: GitStore,
  root: string,
  unchanged?: string,
): Promise<string[]> {
  const index = await readIndex(store, root);
  if (index === undefined || checksum(index) === unchanged) return [];
  const copy = `${store.dir}/${posix.basename(posix.dirname(root))}.index`;
  await store.host.writeFile(copy, index, { within: store.dir });
  const args = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
  // An index that git cannot read has nothing staged.
  return splitNames(
    await store.git("workspace", root)(args, { env: { GIT_INDEX_FILE: copy }, accept: [0, 128] }),
  );
}

function readIndex({ host }: GitStore, root: string): Promise<Buffer | undefined> {
  return host.readFile(`${root}/.git/index`, { within: root }).catch(() => undefined);
}

function checksum(content: Buffer | undefined): string {
  return createHash("sha256")
    .update(content ?? "")
    .digest("hex");
}
