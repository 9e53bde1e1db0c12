import { PatchproofError } from "@patchproof/errors";
import { joinNames, splitNames, toText } from "../host/names.js";
import type { Change, Patch, PathFilter } from "../types/patch.js";
import type { Git } from "./isolated-git.js";
import type { GitStore } from "./store.js";

interface Entry extends Change {
  /** The line that gives an index this path's new state. */
  readonly indexLine: string;
}

/** The patch between two trees, or the part of it whose paths pass `only`. */
export async function diffTrees(
  store: GitStore,
  range: { readonly from: string; readonly to: string; readonly form: Patch["form"] },
  only: PathFilter = () => true,
): Promise<Patch> {
  const { from, form } = range;
  const all = from === range.to ? [] : await listChanges(store, from, range.to);
  const entries = all.filter(({ path }) => only(path));
  if (entries.length === 0) return { bytes: Buffer.alloc(0), changes: [], form };
  const stdin = joinNames(entries.map(({ indexLine }) => indexLine));
  const bytes = await remembered(store, `${from} ${store.idOf("blob", stdin)}`, async () => {
    const to =
      entries.length === all.length
        ? range.to
        : await store.editTree(from, (git) => git(["update-index", "-z", "--index-info"], { stdin }));
    return store.git("workspace")(["diff-tree", "-r", "-p", "-M", "--binary", "--full-index", from, to]);
  });
  return { bytes, changes: entries.map(({ path, status }) => ({ path, status })), form };
}

async function remembered({ diffs }: GitStore, key: string, ask: () => Promise<Buffer>): Promise<Buffer> {
  const output = diffs.get(key) ?? (await ask());
  diffs.set(key, output);
  return Buffer.from(output);
}

async function listChanges(store: GitStore, from: string, to: string): Promise<Entry[]> {
  const fields = splitNames(
    await remembered(store, `${from}..${to}`, () =>
      store.git("workspace")(["diff-tree", "-r", "-z", "--no-renames", from, to]),
    ),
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

/** The changes to `paths` in a checkout of `commit`, with line endings and encodings as the repository stores them. */
export async function diffAsCommitted(
  store: GitStore,
  root: string,
  commit: string,
  paths: readonly string[],
): Promise<Patch> {
  const stdin = paths.map((path) => `${path}\0`).join("");
  const edit = async (git: Git): Promise<void> => {
    const submodules = splitNames(await git(["ls-files", "-z", "--stage"]))
      .filter((entry) => entry.startsWith("160000"))
      .map((entry) => `${toText(entry).replace(/^.*?\t/, "")}/`);
    const filters = (await git(["check-attr", "--cached", "-z", "--stdin", "filter"], { stdin })).toString();
    const apart = paths.find(
      (path) =>
        submodules.some((folder) => path.startsWith(folder)) ||
        !`\0${filters}`
          .replaceAll("\0unset\0", "\0unspecified\0")
          .includes(`\0${path}\0filter\0unspecified\0`),
    );
    if (apart !== undefined) {
      throw new PatchproofError(
        "NOT_COMMITTABLE",
        `${apart} is in a submodule, or behind a filter such as Git LFS.`,
        { hint: "Apply the patch by hand." },
      );
    }
    await git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { stdin });
  };
  return diffTrees(store, {
    from: commit,
    to: await store.editTree(commit, edit, root, "commit"),
    form: "commit",
  });
}
