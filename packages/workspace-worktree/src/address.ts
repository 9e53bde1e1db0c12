import { isAbsolute } from "node:path";
import { localHost } from "@patchproof/workspace/kit";

/** `host/owner/name`: the same for every way to write one repository's address, and with no credential in it. */
export function identify(source: string): string {
  const bare = source.replace(/(\/?\.git)?\/*$/, "").replace(/^file:\/\//, "");
  if (isAbsolute(bare)) return bare;
  const [, scheme = "ssh", host = "", port = "", path = ""] =
    /^(\w+):\/\/(?:[^/]*@)?([^/:]+)(:\d+)?\/*(.*)$/.exec(bare) ??
    /^()(?:[^/]*@)?([^/:]+)():\/*(.*)$/.exec(bare) ??
    [];
  // An SSH port leads to the same server as the web's; another web port may well not.
  return `${host}${scheme.startsWith("http") && !/^:(80|443)$/.test(port) ? port : ""}/${path}`
    .toLowerCase()
    .replace(/^ssh\.(dev\.azure\.com)\/v3\/(.*)\/([^/]+)$/, "$1/$2/_git/$3");
}

/** A checkout's top folder and the addresses of its remotes, `origin` first. Undefined when it is none. */
export async function inspectCheckout(path: string): Promise<{ top: string; remotes: string[] } | undefined> {
  const git = async (...args: string[]): Promise<string> =>
    (await localHost().exec(["git", ...args], { cwd: path, timeoutMs: 60_000 })).stdout.text.trim();
  const top = (await git("rev-parse", "--show-toplevel")) || (await git("rev-parse", "--absolute-git-dir"));
  const lines = (await git("config", "--local", "--get-regexp", String.raw`^remote\..*\.url$`))
    .split("\n")
    .filter(Boolean);
  const ordered = lines.sort(
    (a, b) => Number(b.startsWith("remote.origin.")) - Number(a.startsWith("remote.origin.")),
  );
  return top === "" ? undefined : { top, remotes: ordered.map((line) => line.replace(/^\S+ /, "")) };
}

/** Whether a clone holds changes, stashes or commits that its remote lacks. */
export async function holdsOwnWork(path: string): Promise<boolean> {
  const script =
    "git status --porcelain; git stash list; git log -1 --oneline HEAD --branches --not --remotes";
  return (await localHost().exec({ shell: script }, { cwd: path, timeoutMs: 60_000 })).stdout.text !== "";
}
