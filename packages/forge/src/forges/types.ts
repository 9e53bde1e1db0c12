import type { Api } from "../http.js";
import type { Forge, Issue, Login, PullRequestAddress } from "../types.js";

export type Env = Readonly<Record<string, string | undefined>>;

/** All that is particular to one kind of host. */
export interface ForgeDefinition {
  readonly kind: PullRequestAddress["kind"];
  /** Rewrites for the short ways to name a pull request, which make a URL of it. */
  readonly shorthands?: readonly (readonly [pattern: RegExp, url: string])[];
  /** Matches the path of a pull request's page. Its groups are what comes before the owner, the owner, the repository and the number. */
  readonly pagePattern: RegExp;
  /** The path of a repository's page, and what a git URL and a pull request's page add to it. */
  repositoryPath(owner: string, repo: string): string;
  readonly gitSuffix: string;
  readonly pullSegment: string;
  /** Whether the repository with this page may be on such a host. */
  mayHost(page: string): boolean;
  /** The values of the host's usual variables, if they are meant for this host. */
  tokens(host: string, env: Env): (string | undefined)[];
  /** The value of the `Authorization` header. */
  authorization(login: Login): string;
  apiUrl(server: string): string;
  connect(address: PullRequestAddress, access: Access): ForgeClient;
  /** Reads the issue or the pull request that has the address's number. */
  readIssue(address: PullRequestAddress, access: Access): Promise<Issue>;
}

/** The way to one server, with its logins. */
export interface Access {
  readonly login: Forge["login"];
  /** The API, with the login for this owner's repositories. `url` is for one that is not at `apiUrl`. */
  readonly api: (owner: string, url?: string) => Api;
}

export type ForgeClient = Omit<Forge, "address" | "login">;
