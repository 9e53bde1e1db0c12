import { PatchproofError } from "@patchproof/errors";
import type { Host } from "./host.js";
import { runTool, type ToolOptions } from "./tools.js";
import type { Remote } from "./types.js";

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
  { url, credential }: Remote,
  rest: readonly string[],
  options: Pick<ToolOptions, "cwd" | "signal" | "accept"> = {},
): Promise<Buffer> {
  const user = Object.entries(host.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  const inUrl = /:\/\/(?:[^/@:]*:([^/@]+)|([^/@:]{16,}))@/.exec(url);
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
    secrets: [inUrl?.[1] ?? inUrl?.[2] ?? "", credential?.password ?? ""],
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
