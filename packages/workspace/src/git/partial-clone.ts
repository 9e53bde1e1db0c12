import { posix } from "node:path";
import { describeError, PatchproofError } from "@patchproof/errors";
import { toLine } from "../host/names.js";
import { runTool } from "../host/tool.js";
import type { Host } from "../types/host.js";
import type { Git } from "./isolated-git.js";

/** As many as fit on a command line everywhere. */
const OBJECTS_PER_FETCH = 2000;

/** Where a partial clone gets the objects that it lacks. Undefined for any other repository. */
export async function promisorOf(host: Host, path: string): Promise<string | undefined> {
  const keys = String.raw`^(remote\..*\.(promisor|url)|extensions\.partialclone)$`;
  const argv = ["git", "-C", path, "config", "--local", "-z", "--get-regexp", keys];
  const listed = await runTool(host, argv, { accept: [0, 1, 128] });
  const settings = new Map(
    listed
      .toString()
      .split("\0")
      .map((entry) => entry.split(/\n(.*)/s, 2) as [string, string]),
  );
  const marked = [...settings].find(([key, value]) => key.endsWith(".promisor") && value !== "false")?.[0];
  const name =
    marked?.slice("remote.".length, -".promisor".length) ?? settings.get("extensions.partialclone");
  if (name === undefined) return undefined;
  const url = settings.get(`remote.${name}.url`) ?? name;
  return /^[^/]+:/.test(url) ? url : posix.resolve(path, url);
}

/** Completes our copy of a partial clone, and leaves the clone as it is. `withRemote` runs git against its remote. */
export async function fetchMissingObjects(
  git: Git,
  withRemote: (args: readonly string[], objects: readonly string[]) => Promise<unknown>,
): Promise<void> {
  const fetch = [
    "-c",
    "fetch.negotiationAlgorithm=noop",
    "fetch",
    "--quiet",
    "--no-tags",
    "--no-write-fetch-head",
  ];
  const list = ["rev-list", "--objects", "--all", "--quiet", "--missing=print"];
  try {
    const missing = toLine(await git(list)).match(/(?<=^\?)\w+/gm) ?? [];
    for (let i = 0; i < missing.length; i += OBJECTS_PER_FETCH)
      await withRemote(fetch, missing.slice(i, i + OBJECTS_PER_FETCH));
  } catch (cause) {
    throw new PatchproofError(
      "CLONE_FAILED",
      `It is a partial clone, and what it lacks could not be fetched from its remote: ${describeError(cause)}`,
      { hint: "Check that `git fetch` works in it without a prompt, or use a full clone.", cause },
    );
  }
}
