export interface PullRequestAddress {
  readonly kind: "github" | "azure" | "gitea";
  /** The server's address, with any path that comes before the owner. */
  readonly server: string;
  /** On Azure DevOps, the path before `_git`, such as `organisation/project` or `tfs/collection/project`. */
  readonly owner: string;
  readonly repo: string;
  readonly number: number;
  /** Its web page. */
  readonly url: string;
}

export interface Login {
  readonly origin: string;
  readonly username: string;
  readonly password: string;
}

interface Side {
  /** For git. It is built from the address, so it is on the same server whatever the API says. */
  readonly url: string;
  readonly owner: string;
  readonly repo: string;
  readonly branch: string;
}

export interface PullRequest {
  readonly title: string;
  readonly description: string;
  readonly open: boolean;
  readonly target: Side;
  /** Absent when its repository has been deleted. */
  readonly head?: Side;
  readonly commit: string;
  readonly isFork: boolean;
  /** The target repository's ref for the head, on hosts that keep one. */
  readonly ref?: string;
  /** False when the host says that this login may not push to the head. */
  readonly mayPush?: boolean;
  /** False when it may not make a branch in the head's repository, which leave to edit a pull request does not give. */
  readonly mayBranch?: boolean;
}

/** All of it is other people's text. */
export interface Feedback {
  /** Those that are not resolved. */
  readonly comments: readonly {
    readonly author: string;
    readonly body: string;
    readonly path?: string;
    readonly line?: number;
  }[];
  /** What this login may not read. */
  readonly unread?: readonly string[];
  /** Those that failed. */
  readonly checks: readonly { readonly name: string; readonly detail: string }[];
}

/** One pull request on its host. Failures are thrown as `PatchproofError`s. */
export interface Forge {
  readonly address: PullRequestAddress;
  /** For git and the API, for a repository of this owner. */
  login(owner?: string): Promise<Login | undefined>;
  read(): Promise<PullRequest>;
  feedback(pull: PullRequest): Promise<Feedback>;
  /** The texts of its conversation. */
  comments(): Promise<string[]>;
  comment(text: string): Promise<void>;
  /** The web page of the pull request from `branch` in the head's repository, whether it is open or closed. */
  findProposal(head: Side, branch: string): Promise<string | undefined>;
  /** Opens a pull request from `branch` into the head's branch, and returns its web page. */
  propose(head: Side, branch: string, title: string, description: string): Promise<string>;
}

/** An issue or a pull request, as a reader sees it. */
export interface Issue {
  readonly title: string;
  readonly body: string;
  readonly isPullRequest: boolean;
}
