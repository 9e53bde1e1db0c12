import { runCommand } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import type { Login, PullRequestAddress } from "./types.js";

type Env = Readonly<Record<string, string | undefined>>;

/** The hosts' usual variables. Each is for one host, since anybody can send a link to a server of their own. */
function conventional(host: string, env: Env): (string | undefined)[] {
  const isHostOf = (value: string | undefined): boolean =>
    value?.replace(/^\w+:\/\/|\/.*/g, "").toLowerCase() === host;
  return [
    ...(isHostOf(env.GITHUB_SERVER_URL ?? "github.com") ? [env.GH_TOKEN, env.GITHUB_TOKEN] : []),
    ...(isHostOf(env.GH_HOST) ? [env.GH_ENTERPRISE_TOKEN, env.GITHUB_ENTERPRISE_TOKEN] : []),
    ...(/^dev\.azure\.com$|\.visualstudio\.com$/.test(host) ? [env.AZURE_DEVOPS_EXT_PAT] : []),
    ...(isHostOf(env.SYSTEM_COLLECTIONURI) ? [env.SYSTEM_ACCESSTOKEN] : []),
    ...(isHostOf(env.GITEA_SERVER_URL) ? [env.GITEA_TOKEN] : []),
  ];
}

function listed(env: Env): Map<string, string> {
  const entries = (env.PATCHPROOF_TOKENS ?? "")
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => /^(?:\w+:\/\/)?([^=]+?)\/?=(.+)$/.exec(entry));
  if (entries.includes(null)) {
    throw new PatchproofError("BAD_TOKENS", "PATCHPROOF_TOKENS has an entry that names no host.", {
      hint: "Write HOST=TOKEN or HOST/OWNER=TOKEN, separated by spaces.",
      badInput: true,
    });
  }
  return new Map(entries.map((entry) => [entry?.[1]?.toLowerCase() ?? "", entry?.[2] ?? ""]));
}

/** The most specific entry of PATCHPROOF_TOKENS, then the host's usual variable, then git's credential helper. */
export async function findLogin(
  address: PullRequestAddress,
  owner: string,
  env: Env,
): Promise<Login | undefined> {
  const { origin, host, hostname, protocol, pathname } = new URL(
    `${address.server}/${owner}/${address.kind === "azure" ? "_git/" : ""}${address.repo}`,
  );
  // Over plain HTTP, anybody on the way would read it.
  if (protocol !== "https:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return undefined;
  const tokens = listed(env);
  const scopes = [`${host}/${owner}`, `${host}/${owner.replace(/\/.*/, "")}`, host].map((scope) =>
    tokens.get(scope.toLowerCase()),
  );
  const token = [...scopes, ...conventional(host, env)].find(Boolean)?.trim();
  if (token) return { origin, username: "x-access-token", password: token };

  let answer = "";
  await runCommand(["git", "credential", "fill"], {
    // Not the current folder, which may be the pull request's own checkout.
    cwd: "/",
    env: { ...env, GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", GIT_ASKPASS: "", SSH_ASKPASS: "" },
    stdin: `url=${origin}${pathname}${address.kind === "azure" ? "" : ".git"}\n\n`,
    onStdout: (chunk) => (answer += chunk.toString()),
    timeoutMs: 30_000,
  });
  const [username = "", password] = ["username", "password"].map(
    (key) => new RegExp(`^${key}=(.*)$`, "m").exec(answer)?.[1],
  );
  return password ? { origin, username, password } : undefined;
}
