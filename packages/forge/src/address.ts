import { PatchproofError } from "@patchproof/errors";
import type { PullRequestAddress } from "./types.js";

const NAME = String.raw`(?!\.\.?/)[\w.-]+`;
/** What follows the number, such as `/files`, is passed over. Azure's names may hold spaces and accents. */
const PAGES: readonly [PullRequestAddress["kind"], RegExp][] = [
  ["azure", /^()\/((?:[^/]+\/)*?[^/]+)\/_git\/([^/]+)\/pullrequest\/(\d+)(?:\/|$)/i],
  ["github", new RegExp(String.raw`^()/(${NAME})/(${NAME})/pull/(\d+)(?:[/.]|$)`)],
  ["gitea", new RegExp(String.raw`^(.*?)/(${NAME})/(${NAME})/pulls/(\d+)(?:[/.]|$)`)],
];
const PATH = { github: "pull", gitea: "pulls", azure: "pullrequest" };

/** A pull request's URL, `github:owner/repo#N` or `ado:org/project/repo#N`. */
export function parsePullRequest(text: string): PullRequestAddress {
  const expanded = text
    .trim()
    .replace(/^(?:github:)?([\w.-]+\/[\w.-]+)#(\d+)$/, "https://github.com/$1/pull/$2")
    .replace(/^ado:([^/#?]+\/[^/#?]+)\/([^/#?]+)#(\d+)$/, "https://dev.azure.com/$1/_git/$2/pullrequest/$3")
    .replace(/^(?=[\w-]+(\.[\w-]+)+\/)/, "https://")
    // Azure leaves out a project that has the name of its repository.
    .replace(
      /^(https:\/\/(?:[^/]*@)?(?:dev\.azure\.com\/[^/]+|[^/]+\.visualstudio\.com))\/_git\/([^/]+)/,
      "$1/$2/_git/$2",
    )
    .replace(/^https?:\/\/(www\.)?github\.com\//i, "https://github.com/");
  const url = URL.canParse(expanded) ? new URL(expanded) : undefined;
  for (const [kind, pattern] of url && /^https?:$/.test(url.protocol) ? PAGES : []) {
    const [, prefix, owner = "", repo = "", digits] = pattern.exec(url?.pathname ?? "") ?? [];
    const number = Number(digits);
    if (!url || prefix === undefined || !Number.isSafeInteger(number) || number < 1) continue;
    const server = url.origin + prefix;
    return {
      kind,
      server,
      owner,
      repo,
      number,
      url: `${server}/${owner}/${kind === "azure" ? "_git/" : ""}${repo}/${PATH[kind]}/${number}`,
    };
  }
  throw new PatchproofError(
    "BAD_PULL_REQUEST",
    `${JSON.stringify(text.replace(/\/\/[^/]*@/, "//"))} is no pull request's address.`,
    {
      hint: "Give its URL, github:owner/repo#N or ado:org/project/repo#N. For other hosts, use --repo URL --branch NAME.",
      badInput: true,
    },
  );
}
