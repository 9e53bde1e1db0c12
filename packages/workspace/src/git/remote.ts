import { unescape } from "node:querystring";
import { PatchproofError } from "@patchproof/errors";
import { runTool } from "../host/tool.js";
import type { Host } from "../types/host.js";
import type { Remote } from "../types/repository.js";

// Set when we are started from a git hook or alias. They would point git at the wrong repository.
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_.*|NAMESPACE|PREFIX|TRACE.*|CURL_VERBOSE)$/;
const READ_LOGIN =
  'IFS= read -r PATCHPROOF_GIT_USER && IFS= read -r PATCHPROOF_GIT_PASSWORD && export PATCHPROOF_GIT_USER PATCHPROOF_GIT_PASSWORD && exec "$@"';
const HELPER = String.raw`!f() { test "$1" != get || printf 'username=%s\npassword=%s\n' "$PATCHPROOF_GIT_USER" "$PATCHPROOF_GIT_PASSWORD"; }; f`;

/**
 * Runs `git ARGS -- URL REST` with the user's own settings, since reaching a remote needs their SSH agent,
 * proxies and URL rewrites. With a credential, the user's helpers are left out, so that none of them stores it.
 */
export function gitWithRemote(
  host: Host,
  args: readonly string[],
  remote: Remote,
  rest: readonly string[],
  options: { readonly cwd?: string; readonly signal?: AbortSignal; readonly accept?: readonly number[] } = {},
): Promise<Buffer> {
  const { url, credential } = separateCredential(remote);
  const user = Object.entries(host.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  const login = credential
    ? ["-c", "credential.helper=", "-c", `credential.${credential.origin}.helper=${HELPER}`]
    : [];
  const git = ["git", ...login, ...args, "--", url, ...rest];
  return runTool(host, credential ? ["/bin/sh", "-c", READ_LOGIN, "sh", ...git] : git, {
    cwd: "/",
    ...options,
    label: `git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ""}`,
    stdin: credential && `${credential.username}\n${credential.password}\n`,
    env: { ...Object.fromEntries(user), GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" },
    secrets: [credential?.password ?? ""],
  });
}

/** Git's own rules for a ref's name, and nothing that could be read as an option or a refspec. */
export function checkRefName(name: string): string {
  if (!/^[-+/]|^@?$|^HEAD$|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|[/.]$|(^|\/)\.|\.lock(\/|$)/u.test(name))
    return name;
  throw new PatchproofError("BAD_REF", `${JSON.stringify(name)} cannot name a branch.`, {
    hint: "Give a name that `git check-ref-format --branch` accepts.",
    badInput: true,
  });
}

/** A login that is written into an address is taken out of it, or it would be in git's arguments. */
export function separateCredential(remote: Remote): Remote {
  const url = /^https?:/i.test(remote.url) && URL.canParse(remote.url) ? new URL(remote.url) : undefined;
  // A long name alone is a token; a short one only tells the user's credential helper whom to look up.
  if (!url || (url.password === "" && url.username.length < 16)) return remote;
  const [username, password] =
    url.password === "" ? ["x-access-token", url.username] : [url.username, url.password];
  const credential = { origin: url.origin, username: unescape(username), password: unescape(password) };
  return { url: remote.url.replace(/\/\/[^/]*@/, "//"), credential };
}
