import { z } from "zod";
import { maybe, text } from "../http.js";
import type { Issue, PullRequest, PullRequestAddress } from "../types.js";
import type { Access } from "./types.js";

/** An owner or a repository, in the path of a page. */
export const NAME = String.raw`(?!\.\.?/)[\w.-]+`;

const name = z.string().regex(/^(?!\.\.?$)[\w.-]+$/);
const repository = z.object({
  name,
  owner: z.object({ login: name }),
  permissions: maybe(z.object({ push: z.boolean() })),
});
const side = z.object({ ref: z.string(), sha: z.string().regex(/^[0-9a-f]*$/), repo: maybe(repository) });

/** What GitHub's pull requests and Gitea's have in common. */
export const PULL = { title: text, body: text, state: z.string(), head: side, base: side };

export function toPullRequest(
  address: PullRequestAddress,
  { title, body, state, head, base }: z.infer<z.ZodObject<typeof PULL>>,
  maintainersMayPush: boolean | undefined,
): PullRequest {
  const sideOf = ({ repo: found, ref }: typeof head): PullRequest["target"] => {
    const { owner, repo } = found ? { owner: found.owner.login, repo: found.name } : address;
    return { owner, repo, url: `${address.server}/${owner}/${repo}.git`, branch: ref };
  };
  const [target, from] = [sideOf(base), head.repo && sideOf(head)];
  return {
    title,
    description: body,
    open: state === "open",
    target,
    head: from,
    commit: head.sha,
    // One that was pushed with AGit is in the base repository, but anybody who can read may have pushed it.
    isFork: from?.url !== target.url || head.ref.startsWith("refs/"),
    mayBranch: head.repo?.permissions?.push,
    ref: `refs/pull/${address.number}/head`,
    mayPush: maintainersMayPush ? undefined : head.repo?.permissions?.push,
  };
}

const issueSchema = z.object({ title: z.string(), body: text, pull_request: z.unknown().optional() });

export async function readIssue(
  { owner, repo, number }: PullRequestAddress,
  { api }: Access,
): Promise<Issue> {
  const { title, body, pull_request } = await api(owner).get(
    `/repos/${owner}/${repo}/issues/${number}`,
    issueSchema,
  );
  return { title, body, isPullRequest: Boolean(pull_request) };
}
