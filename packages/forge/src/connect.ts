import { azure } from "./azure.js";
import { gitea } from "./gitea.js";
import { github } from "./github.js";
import { Api } from "./http.js";
import { findLogin } from "./tokens.js";
import type { Forge, Login, PullRequestAddress } from "./types.js";

export interface ForgeOptions {
  /** Where tokens are looked for. Default: this process's. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
}

interface Access {
  readonly login: Forge["login"];
  readonly forOwner: (owner: string) => Api;
  readonly graphql: () => Promise<Api | undefined>;
}

/** Sends nothing until one of its methods is called. */
export function connectForge(address: PullRequestAddress, options: ForgeOptions = {}): Forge {
  const { login, forOwner, graphql } = apiOf(address, options);
  return { address, login, ...{ github, gitea, azure }[address.kind](address, forOwner, graphql) };
}

export function apiOf(address: PullRequestAddress, { env = process.env, signal }: ForgeOptions): Access {
  const { kind, server } = address;
  const logins = new Map<string, Promise<Login | undefined>>();
  const lookUp = (owner: string): Promise<Login | undefined> => {
    const found = logins.get(owner) ?? findLogin(address, owner, env);
    logins.set(owner, found);
    return found;
  };
  // A maintainer's token may reach a fork on the same host.
  const login = async (owner = address.owner): Promise<Login | undefined> =>
    (await lookUp(owner)) ?? lookUp(address.owner);

  const apiAt =
    (base: string) =>
    (owner: string): Api =>
      new Api(
        base,
        async () => {
          const found = await login(owner);
          if (!found) return {};
          const { username, password: secret } = found;
          return {
            secret,
            authorization:
              kind === "github"
                ? `Bearer ${secret}`
                : `Basic ${Buffer.from(`${username}:${secret}`).toString("base64")}`,
          };
        },
        signal,
      );

  const hosted = /^https:\/\/(github\.com|[\w-]+\.ghe\.com)$/.test(server)
    ? server.replace("//", "//api.")
    : undefined;
  return {
    login,
    forOwner: apiAt({ github: hosted ?? `${server}/api/v3`, gitea: `${server}/api/v1`, azure: server }[kind]),
    graphql: async () => (await login()) && apiAt(`${hosted ?? `${server}/api`}/graphql`)(address.owner),
  };
}
