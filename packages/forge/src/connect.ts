import { forgeOf } from "./forges/index.js";
import type { Access } from "./forges/types.js";
import { Api } from "./http.js";
import { findLogin } from "./tokens.js";
import type { Forge, Login, PullRequestAddress } from "./types.js";

export interface ForgeOptions {
  /** Where tokens are looked for. Default: this process's. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
}

/** Sends nothing until one of its methods is called. */
export function connectForge(address: PullRequestAddress, options: ForgeOptions = {}): Forge {
  const access = accessTo(address, options);
  return { address, login: access.login, ...forgeOf(address).connect(address, access) };
}

export function accessTo(address: PullRequestAddress, { env = process.env, signal }: ForgeOptions): Access {
  const forge = forgeOf(address);
  const logins = new Map<string, Promise<Login | undefined>>();
  const lookUp = (owner: string): Promise<Login | undefined> => {
    const found = logins.get(owner) ?? findLogin(address, owner, env);
    logins.set(owner, found);
    return found;
  };
  // A maintainer's token may reach a fork on the same host.
  const login = async (owner = address.owner): Promise<Login | undefined> =>
    (await lookUp(owner)) ?? lookUp(address.owner);
  const headersFor = async (owner: string): Promise<{ authorization?: string; secret?: string }> => {
    const found = await login(owner);
    return found ? { secret: found.password, authorization: forge.authorization(found) } : {};
  };
  return {
    login,
    api: (owner, url = forge.apiUrl(address.server)) => new Api(url, () => headersFor(owner), signal),
  };
}
