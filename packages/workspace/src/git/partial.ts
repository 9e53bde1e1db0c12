import { joinNames, splitNames, toText } from "../host/names.js";
import { topmostOf } from "../installs/changed-paths.js";
import { toName } from "../origins.js";
import type { GitStore } from "./store.js";

/** They go on a command line, and git tries each of them on each file. */
const MOST = { paths: 500, characters: 100_000 };
/** These bear on what git makes of other paths. */
const STEERS_GIT = /(^|\/)\.git(ignore)?(\/|$)/;

/** Some paths of a checkout, and the tree of the files that it had there. */
export interface Part {
  readonly paths: readonly string[];
  readonly tree: string;
}

/** Whether a changed name, from the checkout's top, is git's own, and so in no patch. */
export const isGitData = (name: string): boolean => name === ".git" || name.startsWith(".git/");

/**
 * The part of a checkout that a snapshot has to read, so that it costs what was changed and not what is tracked.
 * Undefined where all of it has to be read.
 */
export async function partOf(
  store: GitStore,
  checkout: string,
  changed: readonly string[],
): Promise<Part | undefined> {
  const topmost = topmostOf(new Map(changed.map((name) => [name, true])));
  const paths = topmost.map(toText);
  if (
    paths.length > MOST.paths ||
    paths.join().length > MOST.characters ||
    paths.some((path, i) => toName(path) !== topmost[i]) ||
    changed.some((name) => STEERS_GIT.test(name))
  )
    return undefined;
  const empty = store.idOf("tree");
  if (paths.length === 0) return { paths, tree: empty };
  const entries = splitNames(
    await store.git("workspace")(["ls-tree", "-r", "-z", checkout, "--", ...paths], {
      env: { GIT_LITERAL_PATHSPECS: "1" },
    }),
  );
  if (entries.length === 0) return { paths, tree: empty };
  const stdin = joinNames(entries);
  return {
    paths,
    tree: await store.editTree(empty, (git) => git(["update-index", "-z", "--index-info"], { stdin })),
  };
}
