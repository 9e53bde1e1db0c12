import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { withoutCredential } from "@patchproof/command-runner";

export interface RepoAddress {
  /** As the user wrote it, without credentials. Safe to print. */
  readonly name: string;
  /** An absolute path or a git URL. It may hold credentials. */
  readonly source: string;
}

/** A path, a git URL, or `owner/name`, which means GitHub unless such a folder lies in `baseDir`. */
export function parseAddress(text: string, baseDir: string): RepoAddress {
  if (/^[^/]+:/.test(text)) return { name: withoutCredential(text), source: text };
  const path = placePath(text, baseDir);
  const short = /^([A-Za-z\d][\w-]*\/[\w.-]+?)(\.git)?\/?$/.exec(text)?.[1];
  return {
    name: text,
    source: short === undefined || existsSync(path) ? path : `https://github.com/${short}.git`,
  };
}

/** Whether `wanted` is the repository's name as written, or the end of its address, such as `owner/name` or `name`. */
export function matchesRepo(repo: RepoAddress, wanted: string): boolean {
  const bare = (text: string): string =>
    `/${text.replace(/[/:]+/g, "/").replace(/^\.\/|(\/?\.git)?\/?$/g, "")}`.replace("//", "/").toLowerCase();
  return bare(repo.name) === bare(wanted) || bare(repo.source).endsWith(bare(wanted));
}

/** A path on this machine as a person writes it in a file: absolute, from `~`, or from `baseDir`. */
export function placePath(path: string, baseDir: string): string {
  return resolve(baseDir, path.replace(/^~(?=$|\/)/, homedir));
}

/** Makes relative paths absolute. `~` is left to the machine that has the workspaces. */
export function placePaths(paths: readonly string[] | undefined, baseDir: string): string[] | undefined {
  return paths?.map((path) => (path.startsWith("~/") ? path : resolve(baseDir, path)));
}
