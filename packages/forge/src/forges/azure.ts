import type * as Git from "azure-devops-node-api/interfaces/GitInterfaces.js";
import type { PolicyEvaluationRecord } from "azure-devops-node-api/interfaces/PolicyInterfaces.js";
import { z } from "zod";
import { ifAllowed, maybe, pageNumbers, partOf, text } from "../http.js";
import type { PullRequest, PullRequestAddress } from "../types.js";
import { inProject, negotiator } from "./azure-api.js";
import { basicAuthorization, namesHost } from "./logins.js";
import type { Access, ForgeClient, ForgeDefinition } from "./types.js";

const PAGE = 100;
const BUILD_POLICY = "0609b952-1397-4640-95ec-e00a01b2c241";

const repository = partOf<Git.GitRepository>()({
  name: z.string(),
  project: z.object({ id: text, name: z.string() }),
});
const pull = partOf<Git.GitPullRequest>()({
  title: text,
  description: text,
  status: z.string(),
  sourceRefName: z.string(),
  targetRefName: z.string(),
  repository,
  lastMergeSourceCommit: z.object({ commitId: z.string() }),
  forkSource: maybe(partOf<Git.GitForkRef>()({ name: z.string(), repository })),
});
const created = partOf<Git.GitPullRequest>()({ pullRequestId: z.number() });
const thread = partOf<Git.GitPullRequestCommentThread>()({
  status: text,
  isDeleted: maybe(z.boolean()),
  threadContext: maybe(
    partOf<Git.CommentThreadContext>()({
      filePath: text,
      rightFileStart: maybe(z.object({ line: z.number() })),
    }),
  ),
  comments: z.array(
    partOf<Git.Comment>()({
      content: text,
      commentType: text,
      isDeleted: maybe(z.boolean()),
      author: maybe(z.object({ displayName: text })),
    }),
  ),
});
const status = partOf<Git.GitPullRequestStatus>()({
  id: z.number(),
  state: text,
  description: text,
  context: z.object({ genre: text, name: text }),
});
const evaluation = partOf<PolicyEvaluationRecord>()({
  status: text,
  configuration: z.object({ type: z.object({ id: text }), settings: maybe(z.object({ displayName: text })) }),
  context: maybe(
    z.object({
      buildDefinitionName: text,
      buildOutputPreview: maybe(z.object({ errors: maybe(z.array(z.object({ message: text }))) })),
    }),
  ),
});
const values = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z.object({ value: z.array(item) }).transform(({ value }) => value);

/** Azure DevOps Services and Server. */
export const azure: ForgeDefinition = {
  kind: "azure",
  shorthands: [
    [/^ado:([^/#?]+\/[^/#?]+)\/([^/#?]+)#(\d+)$/, "https://dev.azure.com/$1/_git/$2/pullrequest/$3"],
    // Azure leaves out a project that has the name of its repository.
    [
      /^(?:https:\/\/)?((?:[^/]*@)?(?:dev\.azure\.com\/[^/]+|[^/]+\.visualstudio\.com))\/_git\/(?:_optimized\/|_full\/)?([^/]+)/,
      "https://$1/$2/_git/$2",
    ],
  ],
  // Its names may hold spaces and accents.
  pagePattern:
    /^()\/((?:[^/]+\/)*?[^/]+)\/_git\/(?:_optimized\/|_full\/)?([^/]+)\/pullrequest\/(\d+)(?:\/|$)/i,
  repositoryPath: (owner, repo) => `/${owner}/_git/${repo}`,
  gitSuffix: "",
  pullSegment: "pullrequest",
  mayHost: (page) => page.includes("/_git/"),
  tokens: (host, env) => [
    ...(/^dev\.azure\.com$|\.visualstudio\.com$/.test(host) ? [env.AZURE_DEVOPS_EXT_PAT] : []),
    ...(namesHost(env.SYSTEM_COLLECTIONURI, host) ? [env.SYSTEM_ACCESSTOKEN] : []),
  ],
  authorization: basicAuthorization,
  apiUrl: (server) => server,
  connect,
  // Work items are numbered apart, so only pull requests are read.
  async readIssue(address, access) {
    const { title, description } = await connect(address, access).read();
    return { title, body: description, isPullRequest: true };
  },
};

function connect({ server, owner, repo, number }: PullRequestAddress, { api: apiFor }: Access): ForgeClient {
  const [api, versioned] = [apiFor(owner), negotiator()];
  const pullsOf = (at: { owner: string; repo: string }): string =>
    `/${at.owner}/_apis/git/repositories/${at.repo}/pullrequests`;
  const pageOf = (head: PullRequest["target"], id: number): string => `${head.url}/pullrequest/${id}`;
  const homeIn = (project: string): string => `${pullsOf({ owner: project, repo })}/${number}`;
  let last: { project: string; found: z.infer<typeof pull> } | undefined;
  const readPull = async (): Promise<NonNullable<typeof last>> =>
    (last = await inProject({ owner: last?.project ?? owner, repo }, (project) =>
      versioned((version) => api.get(`${homeIn(project)}?${version}`, pull)),
    ));
  const home = async (): Promise<string> => homeIn((last ?? (await readPull())).project);
  const listOf = async <T>(what: string, item: z.ZodType<T>): Promise<T[]> => {
    const path = await home();
    return versioned((version) => api.list(`${path}/${what}?${version}`, values(item)));
  };
  const threads = (): Promise<z.infer<typeof thread>[]> => listOf("threads", thread);

  async function failedBuilds(): Promise<{ name: string; detail: string }[]> {
    const { project, found } = last ?? (await readPull());
    const artifact = encodeURIComponent(
      `vstfs:///CodeReview/CodeReviewId/${found.repository.project.id}/${number}`,
    );
    const all: z.infer<typeof evaluation>[] = [];
    for (const page of pageNumbers("build policies")) {
      const path = `/${project}/_apis/policy/evaluations?artifactId=${artifact}&$top=${PAGE}&$skip=${all.length}`;
      all.push(...(await versioned((version) => api.get(`${path}&${version}`, values(evaluation)), true)));
      if (all.length < page * PAGE) break;
    }
    return all
      .filter(
        (each) => each.configuration.type.id === BUILD_POLICY && /^(rejected|broken)$/.test(each.status),
      )
      .map(({ configuration, context }) => ({
        name: [configuration.settings?.displayName, context?.buildDefinitionName].find(Boolean) ?? "build",
        detail: (context?.buildOutputPreview?.errors ?? []).map(({ message }) => message).join("\n"),
      }));
  }

  return {
    async read() {
      const { project, found } = await readPull();
      const sideOf = (at: { owner: string; repo: string }, ref: string): PullRequest["target"] => ({
        ...at,
        url: `${server}/${at.owner}/_git/${at.repo}`,
        branch: ref.replace(/^refs\/heads\//, ""),
      });
      const fork = found.forkSource;
      // A fork is in the same organisation, but may be in another project.
      const from = fork && {
        owner: project.replace(/[^/]+$/, () => encodeURIComponent(fork.repository.project.name)),
        repo: encodeURIComponent(fork.repository.name),
      };
      return {
        title: found.title,
        description: found.description,
        open: found.status === "active",
        commit: found.lastMergeSourceCommit.commitId,
        target: sideOf({ owner: project, repo }, found.targetRefName),
        head: sideOf(from ?? { owner: project, repo }, fork?.name ?? found.sourceRefName),
        isFork: fork !== undefined,
      };
    },

    async feedback() {
      const open = (await threads()).filter(
        (each) => /^(active|pending)$/.test(each.status) && !each.isDeleted,
      );
      const unread: string[] = [];
      const statuses = await ifAllowed("statuses", unread, listOf("statuses", status));
      const builds = await ifAllowed("build policies", unread, failedBuilds());
      const latest = new Map(
        statuses
          .sort((a, b) => a.id - b.id)
          .map((each) => [[each.context.genre, each.context.name].filter(Boolean).join("/"), each]),
      );
      return {
        comments: open.flatMap(({ comments, threadContext: at }) =>
          comments
            .filter(({ commentType, isDeleted }) => commentType !== "system" && !isDeleted)
            .map(({ author, content }) => ({
              author: author?.displayName ?? "",
              body: content,
              path: at?.filePath.replace(/^\//, ""),
              line: at?.rightFileStart?.line,
            })),
        ),
        ...(unread.length > 0 && { unread }),
        checks: [
          ...[...latest].flatMap(([name, { state, description }]) =>
            /^(failed|error)$/.test(state) ? [{ name, detail: description }] : [],
          ),
          ...builds,
        ],
      };
    },

    comments: async () => (await threads()).flatMap(({ comments }) => comments.map(({ content }) => content)),
    // With no status it is a remark, which blocks no merge and is not read back as an unresolved comment.
    async comment(content) {
      const [path, body] = [await home(), { comments: [{ content, commentType: "text" }] }];
      await versioned((version) => api.post(`${path}/threads?${version}`, body, z.unknown()));
    },

    async findProposal(head, branch) {
      const query = `searchCriteria.status=all&searchCriteria.sourceRefName=${encodeURIComponent(`refs/heads/${branch}`)}`;
      const [found] = await versioned((version) =>
        apiFor(head.owner).get(`${pullsOf(head)}?${query}&${version}`, values(created)),
      );
      return found && pageOf(head, found.pullRequestId);
    },
    async propose(head, branch, title, description) {
      const body = {
        sourceRefName: `refs/heads/${branch}`,
        targetRefName: `refs/heads/${head.branch}`,
        title,
        description: description.slice(0, 4000),
      };
      const { pullRequestId } = await versioned((version) =>
        apiFor(head.owner).post(`${pullsOf(head)}?${version}`, body, created),
      );
      return pageOf(head, pullRequestId);
    },
  };
}
