import { isCausedBy, PatchproofError } from "@patchproof/errors";
import { splitNames, toLine, toText } from "../host/names.js";
import type { LogEntry, Remote, Repository } from "../types/repository.js";
import type { Git } from "./isolated-git.js";
import { checkRefName } from "./remote.js";
import type { GitStore } from "./store.js";

/** The part of a repository that reads and extends its history. */
export function history(
  store: GitStore,
  permitted: (remote: Remote) => Remote,
): Pick<Repository, "isShallow" | "search" | "filesWith" | "log" | "fetch" | "commit" | "push"> {
  const git = store.git("commit");
  let fetches = 0;
  const grep = async (commit: string, text: string, words = false): Promise<string[]> => {
    const args = ["grep", words ? "-IlzFw" : "-IlzF", "-e", text.replace(/[\0\n]/g, " "), hash(commit), "--"];
    return splitNames(await git(args, { accept: [0, 1] })).map((name) =>
      toText(name).slice(commit.length + 1),
    );
  };
  return {
    isShallow: async () => toLine(await git(["rev-parse", "--is-shallow-repository"])) === "true",

    filesWith: grep,

    async search(commit, texts, { words } = {}) {
      const found: string[] = [];
      for (const text of texts) if ((await grep(commit, text, words)).length > 0) found.push(text);
      return found;
    },

    async log(commit, { exclude = [], limit, since, withPaths } = {}) {
      const output = await git([
        ...["log", "-z", "--format=%H%x00%P%x00%cI%x00%an <%ae>%x00%B", "--ignore-missing"],
        ...(limit === undefined ? [] : [`--max-count=${limit}`]),
        ...(since === undefined ? [] : [`--since=${since}`]),
        ...[hash(commit), ...exclude.map((other) => `^${hash(other)}`), "--"],
      ]);
      const entries = Array.from(
        output.toString().matchAll(/(\w+)\0([\w ]*)\0([^\0]*)\0([^\0]*)\0([^\0]*)\0/g),
        ([, id = "", parents = "", date = "", author, message = ""]) => ({
          commit: id,
          parents: parents.split(" ").filter(Boolean),
          date,
          author,
          message: message.trim(),
        }),
      );
      return withPaths ? addPaths(git, entries) : entries;
    },

    async fetch(remote, ref) {
      const local = `refs/patchproof/${fetches++}`;
      const args = [
        "fetch",
        "--quiet",
        "--no-tags",
        "--no-write-fetch-head",
        "--no-recurse-submodules",
        "--no-auto-gc",
      ];
      try {
        await store.runWithRemote(args, permitted(remote), [
          `${ref === "HEAD" ? ref : checkRefName(ref)}:${local}`,
        ]);
      } catch (error) {
        if (isCausedBy(error, "REF_MISSING")) return undefined;
        throw error;
      }
      return toLine(await git(["rev-parse", "--verify", `${local}^{commit}`]));
    },

    async commit(parent, { bytes }, message, date) {
      const apply = ["apply", "--cached", "--whitespace=nowarn"];
      const tree = await store.editTree(
        hash(parent),
        (index) => index(apply, { stdin: bytes }),
        undefined,
        "commit",
      );
      const { GIT_AUTHOR_NAME = "patchproof", GIT_AUTHOR_EMAIL = "patchproof@localhost" } = process.env;
      const env = {
        GIT_AUTHOR_NAME,
        GIT_AUTHOR_EMAIL,
        GIT_COMMITTER_NAME: GIT_AUTHOR_NAME,
        GIT_COMMITTER_EMAIL: GIT_AUTHOR_EMAIL,
        GIT_AUTHOR_DATE: date,
        GIT_COMMITTER_DATE: date,
      };
      return {
        tree,
        commit: toLine(await git(["commit-tree", "-p", parent, tree], { stdin: message, env })),
      };
    },

    async push(remote, commit, branch) {
      const args = ["push", "--quiet", "--no-verify", "--no-follow-tags", "--recurse-submodules=no"];
      await store.runWithRemote(args, permitted(remote), [
        `${hash(commit)}:refs/heads/${checkRefName(branch)}`,
      ]);
    },
  };
}

/** One command serves all commits. It prints each one's id, and then a line of modes and a path for each file. */
async function addPaths(git: Git, entries: readonly LogEntry[]): Promise<LogEntry[]> {
  const stdin = entries.map(({ commit }) => `${commit}\n`).join("");
  const fields = splitNames(
    await git(["diff-tree", "--stdin", "-r", "-z", "--no-renames"], { stdin }),
  ).values();
  const changed = new Map<string, string[]>();
  let paths: string[] = [];
  for (const field of fields) {
    if (field.startsWith(":")) paths.push(toText(fields.next().value ?? ""));
    else changed.set(field, (paths = []));
  }
  return entries.map((entry) => ({ ...entry, paths: changed.get(entry.commit) }));
}

/** Names go through `resolve` first, so nothing that looks like an option reaches git. */
export function hash(commit: string): string {
  if (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(commit)) return commit;
  throw new PatchproofError("NOT_A_HASH", `${JSON.stringify(commit)} is not a full commit hash.`, {
    hint: "Pass what resolve() returns.",
  });
}
