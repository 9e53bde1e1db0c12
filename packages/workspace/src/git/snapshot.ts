import { joinNames, splitNames, toLine, toText } from "../host/names.js";
import type { Git } from "./isolated-git.js";
import { readingAll } from "./obstacles.js";
import type { GitStore } from "./store.js";

const MOST_LISTED = 500;
const PLACEHOLDER = ".patchproof-placeholder";

const untracked = (patterns: string): string[] => [
  "--others",
  "--exclude-standard",
  `--exclude-from=${patterns}`,
];

/**
 * The tree of the files under `root`. The index starts without timestamps, so every file's content is
 * read and no change can hide behind an old date. The `wanted` names are taken even where git would ignore them.
 * With `only`, no other path is looked at.
 */
export function snapshot(
  store: GitStore,
  root: string,
  start: string,
  excluded: readonly string[],
  wanted: readonly string[] = [],
  only: readonly string[] = [],
): Promise<string> {
  const pathspecs = only.map((path) => `:(literal)${path}`);
  return store.editTree(
    start,
    async (lenient, patterns) => {
      const git = readingAll(lenient);
      await store.host.writeFile(patterns, excludePatterns(excluded), { within: store.dir });
      // Once a name is in the index, `add --update` gives it its content, or finds it gone.
      const empty = store.idOf("blob");
      if (wanted.length > 0)
        await setEntries(
          git,
          wanted.map((name) => `100644 ${empty}\t${name}`),
        );
      const listed = splitNames(
        await git(["ls-files", "-z", "-t", "--stage", ...untracked(patterns), "--", ...pathspecs], {
          after: [["add", "--update"]],
        }),
      );
      const tagged = (tag: string): string[] =>
        listed.filter((entry) => entry.startsWith(tag)).map((entry) => entry.slice(2));
      // Submodules, and a repository that has taken a file's place, are measured as the files that they hold.
      const [links, others] = [tagged("H 160000"), tagged("? ")];
      const respelled = await findRespelled(git, tagged("H "), [...others, ...wanted]);
      const dropped = [...links, ...respelled].map((entry) => entry.replace(/^\d+/, "0"));
      if (dropped.length > 0) await setEntries(git, dropped);
      const nested = links.length > 0 || others.some((name) => name.endsWith("/"));
      const added = nested ? await listUntracked(git, patterns, pathspecs) : others;
      if (added.length > 0) {
        await git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
          stdin: joinNames(added),
        });
      }
    },
    root,
  );
}

function setEntries(git: Git, lines: readonly string[]): Promise<Buffer> {
  return git(["update-index", "-z", "--index-info"], { stdin: joinNames(lines) });
}

/** Where the file system ignores case, a file whose name changed only in case is still found under the old one. */
async function findRespelled(
  git: Git,
  entries: readonly string[],
  added: readonly string[],
): Promise<string[]> {
  const nameOf = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);
  const folded = (name: string): string => toText(name).toLowerCase();
  const [exact, alike] = [new Set(added), new Set(added.map(folded))];
  const doubtful =
    added.length === 0
      ? []
      : entries.filter((entry) => alike.has(folded(nameOf(entry))) && !exact.has(nameOf(entry)));
  if (doubtful.length === 0) return [];
  // With no index, git lists the names as their folders spell them.
  const onDisk = new Set(
    splitNames(await git(["ls-files", "-z", "--others"], { env: { GIT_INDEX_FILE: "/nonexistent/index" } })),
  );
  return doubtful.filter((entry) => !onDisk.has(nameOf(entry)));
}

/**
 * Git does not look into a folder that has a `.git` of its own, unless it tracks something there.
 * A placeholder opens such a folder; it is returned too, and so leaves the index as a missing file.
 */
async function listUntracked(git: Git, patterns: string, pathspecs: readonly string[]): Promise<string[]> {
  const placeholders = new Set<string>();
  for (;;) {
    const names = splitNames(await git(["ls-files", "-z", ...untracked(patterns), "--", ...pathspecs]));
    const closed = names.filter((name) => name.endsWith("/") && !placeholders.has(name + PLACEHOLDER));
    if (closed.length === 0) return [...placeholders, ...names.filter((name) => !name.endsWith("/"))];
    const empty = toLine(await git(["hash-object", "-w", "--stdin"], { stdin: "" }));
    for (const folder of closed) placeholders.add(folder + PLACEHOLDER);
    const lines = closed.map((folder) => `100644 ${empty}\t${folder}${PLACEHOLDER}`);
    await setEntries(git, lines);
  }
}

/** Lines for a gitignore file that match exactly these paths. */
export function excludePatterns(paths: readonly string[]): string {
  return paths
    .filter((path) => !/[\r\n]/.test(path))
    .map((path) => (/^\*\*\/[\w.-]+$/.test(path) ? `${path}\n` : `/${path.replace(/[\\*?[ ]/g, "\\$&")}\n`))
    .join("");
}

/**
 * The untracked files that are not ignored. A new folder is named in their place only when it is too full
 * to list, since a file that is put into it later would be taken for one of them.
 */
export async function listAdditions(git: Git, patterns: string): Promise<string[]> {
  const list = async (...flags: string[]): Promise<string[]> =>
    splitNames(await git(["ls-files", "-z", ...untracked(patterns), ...flags])).map(toText);
  const files = await list();
  if (files.length <= MOST_LISTED) return files;
  const folders = (await list("--directory")).filter((name) => name.endsWith("/"));
  const full = folders.filter(
    (folder) => files.filter((file) => file.startsWith(folder)).length > MOST_LISTED,
  );
  return [...full, ...files.filter((file) => !full.some((folder) => file.startsWith(folder)))];
}
