import type { Store } from "./store.js";
import { joinNames, splitNames, toText } from "./tools.js";
import type { Change, Patch, PathFilter } from "./types.js";

interface Entry extends Change {
  /** The line that gives an index this path's new state. */
  readonly indexLine: string;
}

/** The patch between two trees, or the part of it whose paths pass `only`. */
export async function diffTrees(
  store: Store,
  range: { readonly from: string; readonly to: string; readonly form: Patch["form"] },
  only: PathFilter = () => true,
): Promise<Patch> {
  const { from, form } = range;
  const all = await listChanges(store, from, range.to);
  const entries = all.filter(({ path }) => only(path));
  if (entries.length === 0) return { bytes: Buffer.alloc(0), changes: [], form };
  const stdin = joinNames(entries.map(({ indexLine }) => indexLine));
  const to =
    entries.length === all.length
      ? range.to
      : await store.editTree(from, (git) => git(["update-index", "-z", "--index-info"], { stdin }));
  const bytes = await store.git("workspace")([
    "diff-tree",
    "-r",
    "-p",
    "-M",
    "--binary",
    "--full-index",
    from,
    to,
  ]);
  return { bytes, changes: entries.map(({ path, status }) => ({ path, status })), form };
}

async function listChanges(store: Store, from: string, to: string): Promise<Entry[]> {
  const fields = splitNames(
    await store.git("workspace")(["diff-tree", "-r", "-z", "--no-renames", from, to]),
  );
  const entries: Entry[] = [];
  for (let i = 0; i < fields.length; i += 2) {
    const [, mode = "", , hash = "", letter] = (fields[i] ?? "").split(" ");
    const name = fields[i + 1] ?? "";
    const status = letter === "A" ? "added" : letter === "D" ? "deleted" : "modified";
    entries.push({ path: toText(name), status, indexLine: `${mode} ${hash}\t${name}` });
  }
  return entries;
}
