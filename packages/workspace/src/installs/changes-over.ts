import type { GitStore } from "../git/store.js";
import { joinNames, splitNames } from "../host/names.js";
import { runTool } from "../host/tool.js";
import { type ChangedPaths, parentOf } from "./changed-paths.js";
import type { Layer } from "./layer.js";

const LIST_EACH = ["xargs", "-0r", "sh", "-c", 'find "$@" -mindepth 1 -maxdepth 1 -print0', "sh"];

const known = new WeakMap<Layer, ReadonlyMap<string, readonly string[]>>();

/**
 * What has changed over a checkout that is mounted under the folder `dir`. The kernel puts into that folder whatever is
 * written, so nothing else has to be looked at. Only `inside` sees the mount.
 */
export async function changesOver(
  checkout: Layer,
  dir: string,
  { host, signal }: GitStore,
  inside: GitStore,
): Promise<ChangedPaths> {
  const written = splitNames(
    await runTool(host, ["find", "repo", "-printf", "%y%p\\0"], { cwd: dir, signal }),
  );
  const [changed, folders] = [new Map<string, boolean>(), [] as string[]];
  for (const entry of written) {
    const path = entry.slice(1);
    if (entry.startsWith("d") && checkout.paths.get(path)) folders.push(path);
    else changed.set(path, true);
  }
  // A folder that was removed and made again hides its old entries, and has no mark of that which `find` can show.
  const stdin = joinNames(folders.map((folder) => `../${folder}`));
  const shown = new Set(
    splitNames(await runTool(inside.host, LIST_EACH, { cwd: `${dir}/repo`, stdin, signal })),
  );
  const entries = entriesOf(checkout);
  for (const path of folders.flatMap((folder) => entries.get(folder) ?? []))
    if (!shown.has(`../${path}`)) changed.set(path, false);
  return changed;
}

function entriesOf(layer: Layer): ReadonlyMap<string, readonly string[]> {
  const earlier = known.get(layer);
  if (earlier) return earlier;
  const entries = new Map<string, string[]>();
  for (const [path, isFolder] of layer.paths) {
    entries.get(parentOf(path))?.push(path);
    if (isFolder) entries.set(path, []);
  }
  known.set(layer, entries);
  return entries;
}
