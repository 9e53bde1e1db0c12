import type { components } from "@octokit/openapi-types";
import { z } from "zod";
import { ifAllowed, maybe, partOf, text } from "../http.js";
import type { PullRequestAddress } from "../types.js";
import { checkRun, failedRuns } from "./github-checks.js";
import { NAME, PULL, readIssue, toPullRequest } from "./github-like.js";
import { unresolvedThreads } from "./github-threads.js";
import { namesHost } from "./logins.js";
import type { Access, ForgeClient, ForgeDefinition } from "./types.js";

type Published = components["schemas"];

const pull = partOf<Published["pull-request"]>()({ ...PULL, maintainer_can_modify: maybe(z.boolean()) });
const link = partOf<Published["pull-request-simple"]>()({ html_url: z.string() });
const comment = partOf<Published["issue-comment"]>()({ body: text });
const status = partOf<Published["simple-commit-status"]>()({ context: text, state: text, description: text });
const review = partOf<Published["pull-request-review"]>()({
  state: text,
  body: text,
  user: maybe(z.object({ login: text })),
});

/** GitHub's own servers have the API on a host of its own. An Enterprise Server has it under a path. */
function apiRoot(server: string, enterprisePath: string): string {
  return /^https:\/\/(github\.com|[\w-]+\.ghe\.com)$/.test(server)
    ? server.replace("//", "//api.")
    : server + enterprisePath;
}

export const github: ForgeDefinition = {
  kind: "github",
  shorthands: [
    [/^(?:github:)?([\w.-]+\/[\w.-]+)#(\d+)$/, "https://github.com/$1/pull/$2"],
    [/^(https?:\/\/)?(www\.)?github\.com\//i, "https://github.com/"],
  ],
  pagePattern: new RegExp(String.raw`^()/(${NAME})/(${NAME})/pull/(\d+)(?:[/.]|$)`),
  repositoryPath: (owner, repo) => `/${owner}/${repo}`,
  gitSuffix: ".git",
  pullSegment: "pull",
  mayHost: (page) => /^https?:\/\/[^/]+(\/(?!_git\/)[^/]+){2}$/.test(page),
  tokens: (host, env) => [
    ...(namesHost(env.GITHUB_SERVER_URL ?? "github.com", host) ? [env.GH_TOKEN, env.GITHUB_TOKEN] : []),
    ...(namesHost(env.GH_HOST, host) ? [env.GH_ENTERPRISE_TOKEN, env.GITHUB_ENTERPRISE_TOKEN] : []),
    // As in gh. GitHub itself runs these hosts, so their tenants never see a token.
    ...(!env.GITHUB_SERVER_URL && /^[\w-]+\.ghe\.com$/.test(host) ? [env.GH_TOKEN, env.GITHUB_TOKEN] : []),
  ],
  authorization: ({ password }) => `Bearer ${password}`,
  apiUrl: (server) => apiRoot(server, "/api/v3"),
  connect,
  readIssue,
};

function connect(address: PullRequestAddress, { api: apiFor, login }: Access): ForgeClient {
  const { owner, repo, number } = address;
  const [api, home] = [apiFor(owner), `/repos/${owner}/${repo}`];
  const graphql = apiFor(owner, `${apiRoot(address.server, "/api")}/graphql`);

  return {
    async read() {
      const { maintainer_can_modify, ...found } = await api.get(`${home}/pulls/${number}`, pull);
      return toPullRequest(address, found, maintainer_can_modify);
    },

    async feedback({ commit }) {
      const unread: string[] = [];
      const runs = await ifAllowed(
        "check runs",
        unread,
        api.list(
          `${home}/commits/${commit}/check-runs?per_page=100`,
          z.object({ check_runs: z.array(checkRun) }).transform((page) => page.check_runs),
        ),
      );
      const statuses = await ifAllowed(
        "statuses",
        unread,
        api.list(
          `${home}/commits/${commit}/status?per_page=100`,
          z.object({ statuses: z.array(status) }).transform((page) => page.statuses),
        ),
      );
      const reviews = await api.list(`${home}/pulls/${number}/reviews?per_page=100`, z.array(review));
      const standing = new Map(
        reviews
          .filter(({ state }) => state !== "COMMENTED" && state !== "PENDING")
          .map((each) => [each.user?.login ?? "", each]),
      );
      // GraphQL answers nobody without a token. Each thread starts in a review, so with none there is nothing to miss.
      const known = (await login()) !== undefined;
      if (!known && reviews.length > 0) unread.push("review threads");
      const threads = known
        ? await ifAllowed("review threads", unread, unresolvedThreads(graphql, address))
        : [];
      return {
        comments: [
          ...[...standing].flatMap(([author, { state, body }]) =>
            state === "CHANGES_REQUESTED" && body ? [{ author, body }] : [],
          ),
          ...threads,
        ],
        ...(unread.length > 0 && { unread }),
        checks: [
          ...failedRuns(runs),
          ...statuses
            .filter(({ state }) => /^(failure|error)$/.test(state))
            .map(({ context, description }) => ({ name: context, detail: description })),
        ],
      };
    },

    comments: async () =>
      (await api.list(`${home}/issues/${number}/comments?per_page=100`, z.array(comment))).map(
        ({ body }) => body,
      ),
    async comment(body) {
      await api.post(`${home}/issues/${number}/comments`, { body }, comment);
    },

    async findProposal(head, branch) {
      const path = `/repos/${head.owner}/${head.repo}/pulls?state=all&head=${encodeURIComponent(`${head.owner}:${branch}`)}`;
      return (await apiFor(head.owner).get(path, z.array(link)))[0]?.html_url;
    },
    propose: async (head, branch, title, body) =>
      (
        await apiFor(head.owner).post(
          `/repos/${head.owner}/${head.repo}/pulls`,
          { head: branch, base: head.branch, title, body },
          link,
        )
      ).html_url,
  };
}
