import { isPatchproofError } from "@patchproof/errors";
import { z } from "zod";
import { parsePullRequest } from "./address.js";
import { apiOf, connectForge, type ForgeOptions } from "./connect.js";
import { text } from "./http.js";

/** An issue or a pull request, as a reader sees it. */
export interface Story {
  readonly title: string;
  readonly body: string;
  readonly isPullRequest: boolean;
}

const issueSchema = z.object({ title: z.string(), body: text, pull_request: z.unknown().optional() });

/**
 * Reads a repository's issues and pull requests by number; undefined for a number that it lacks. Itself
 * undefined for an address that is no host's. On Azure DevOps it reads only pull requests.
 */
export function storyReader(
  gitUrl: string,
  options: ForgeOptions = {},
): ((number: number) => Promise<Story | undefined>) | undefined {
  const page = gitUrl
    .replace(/(\.git)?\/*$/, "")
    .replace(/^(?:ssh:\/\/)?[\w.-]+@([^/:]+)(?::\d+\/|[:/])/, "https://$1/")
    .replace(/\/\/ssh\.(dev\.azure\.com)\/v3\/(.*)\/([^/]+)$/, "//$1/$2/_git/$3");
  if (!/^https?:\/\/[^/]+(\/[^/]+){2,}$/.test(page)) return undefined;
  const absent = (error: unknown): undefined => {
    if (!isPatchproofError(error, "NOT_FOUND")) throw error;
    return undefined;
  };
  if (page.includes("/_git/")) {
    return (number) =>
      connectForge(parsePullRequest(`${page}/pullrequest/${number}`), options)
        .read()
        .then(({ title, description }) => ({ title, body: description, isPullRequest: true }), absent);
  }
  // An unknown host may be GitHub Enterprise or Gitea. Both answer the same, each at its own path.
  const kinds = [
    ...(/^https?:\/\/[^/]+(\/[^/]+){2}$/.test(page) ? ["pull"] : []),
    ...(page.startsWith("https://github.com/") ? [] : ["pulls"]),
  ];
  const apis = kinds
    .map((kind) => parsePullRequest(`${page}/${kind}/1`))
    .map((address) => ({ address, api: apiOf(address, options).forOwner(address.owner) }));
  return async (number) => {
    for (const { address, api } of apis) {
      const found = await api
        .get(`/repos/${address.owner}/${address.repo}/issues/${number}`, issueSchema)
        .catch(absent);
      if (found) return { title: found.title, body: found.body, isPullRequest: Boolean(found.pull_request) };
    }
    return undefined;
  };
}
