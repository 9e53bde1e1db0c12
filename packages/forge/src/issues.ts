import { isPatchproofError } from "@patchproof/errors";
import parseGitUrl from "git-url-parse";
import { parsePullRequest } from "./address.js";
import { accessTo, type ForgeOptions } from "./connect.js";
import { FORGES } from "./forges/index.js";
import type { Issue } from "./types.js";

/**
 * Reads an issue or a pull request by its number. Undefined for a number that the repository lacks, and where
 * `project`, the address that a link named, is another repository's.
 */
export type IssueReader = (number: number, project?: string) => Promise<Issue | undefined>;

/** Undefined for an address that is no host's. On Azure DevOps it reads only pull requests. */
export function issueReader(gitUrl: string, options: ForgeOptions = {}): IssueReader | undefined {
  const own = repositoryAt(gitUrl);
  if (!own) return undefined;
  // An unknown host may be any of several kinds. Each answers at a path of its own.
  const candidates = FORGES.filter((forge) => forge.mayHost(own.page)).flatMap((forge) => {
    try {
      const address = parsePullRequest(`${own.page}/${forge.pullSegment}/1`);
      return [{ forge, address, access: accessTo(address, options) }];
    } catch (error) {
      // No host of this kind has such names, as with `~user/repo`.
      if (isPatchproofError(error, "BAD_PULL_REQUEST")) return [];
      throw error;
    }
  });
  if (candidates.length === 0) return undefined;
  return async (number, project) => {
    if (project !== undefined && repositoryAt(project)?.name !== own.name) return undefined;
    for (const { forge, address, access } of candidates) {
      try {
        return await forge.readIssue({ ...address, number }, access);
      } catch (error) {
        if (!isPatchproofError(error, "NOT_FOUND")) throw error;
      }
    }
    return undefined;
  };
}

/** The web page of a git remote, and its `owner/name` in lower case. */
function repositoryAt(gitUrl: string): { page: string; name: string } | undefined {
  try {
    const { protocol, resource, port, pathname } = parseGitUrl(gitUrl);
    const path = pathname.replace(/(\.git)?\/*$/, "");
    if (!/^(https?|ssh)$/.test(protocol) || path.split("/").length < 3) return undefined;
    // An SSH port says nothing of the web's.
    const origin =
      protocol === "ssh" ? `https://${resource}` : `${protocol}://${resource}${port ? `:${port}` : ""}`;
    const page = (origin + path)
      .replace(
        /\/\/(?:ssh\.dev\.azure|vs-ssh\.visualstudio)\.com\/v3\/(.*)\/([^/]+)$/,
        "//dev.azure.com/$1/_git/$2",
      )
      .replace("/_ssh/", "/_git/");
    return { page, name: path.toLowerCase().split("/").slice(-2).join("/") };
  } catch {
    return undefined;
  }
}
