import type { Needs, RepositoryChecks } from "@patchproof/needs";
import type { CommandOverrides, Stack } from "@patchproof/stack";
import type { EnvironmentKeys, Policy, Prebuilt } from "@patchproof/suite";
import type { ImageSource, Repository, ResourceLimits } from "@patchproof/workspace";
import type { Solution } from "./solution.js";

/** All that installing and grading need to know: a plan, together with its repository. */
export interface GradingTask {
  readonly repository: Repository;
  /** A full commit hash. */
  readonly base: string;
  /** As detected at the base. */
  readonly stack: Stack;
  readonly solution?: Solution;
  /** Set where the solution holds only hidden tests, and no fix is known. */
  readonly withoutReference?: boolean;
  /** What its tests require besides their dependencies. */
  readonly needs?: Needs;
  /** What an agent's workspace gets, where the solution changes the needs and so would show through them. */
  readonly agentNeeds?: Needs;
  /** Where workspaces are containers, the image that they run in. */
  readonly image?: ImageSource;
  /** Elsewhere, the image that the task names and does without. */
  readonly unusedImage?: string;
  /** What a patch has to pass besides the tests. */
  readonly ci?: RepositoryChecks;
  /** Set for a run that began under the first rules: no need or project is detected, and any number of tests is set aside. */
  readonly firstRules?: boolean;
  /** Variables of this process that the install may see, such as a registry's token. */
  readonly installEnv?: readonly string[];
  /** The user's files that the install may see, such as `~/.npmrc` with its token. */
  readonly installFiles?: readonly string[];
  /** Whether the build and the tests may use the network. */
  readonly network?: boolean;
  /** For the agent's workspace, and for each in which the build and the tests run. */
  readonly limits?: ResourceLimits;
  /** The base is someone else's code, so its install is kept from the shared download cache. */
  readonly untrusted?: boolean;
  /** The same for a base whose manifests are trusted, so that what is installed from them alone is still shared. */
  readonly untrustedSource?: boolean;
  /** A trusted commit to take the addresses of submodules from. */
  readonly submodulesAt?: string;
  /** Only these count, by the ids of the harness that the task comes from. */
  readonly listed?: ListedTests;
  /** Without a solution, and when no test passes at the base: take the failing tests as the goal. */
  readonly redTestsAreTheGoal?: boolean;
  /** Where a user would give it other commands, as hints should put it. Default: "the task". */
  readonly settingsIn?: string;
}

interface ListedTests {
  readonly failToPass: readonly string[];
  readonly passToPass: readonly string[];
}

/** What a flow knows of a task before the repository has been read. Commits are full hashes. */
export interface TaskRequest
  extends
    Omit<
      GradingTask,
      "repository" | "stack" | "solution" | "needs" | "agentNeeds" | "limits" | "ci" | "image" | "unusedImage"
    >,
    EnvironmentKeys {
  readonly solution?: string;
  /** An `image` beats it. */
  readonly prebuilt?: Prebuilt;
  /** In place of the settings at the base, for a base that is not trusted with them. */
  readonly policy?: Policy;
  /** The commit to read needs from, for a base that is not trusted with them either. */
  readonly needsAt?: string;
  /** Gives the paths that a branch changes. The projects that they lie in are tested too. */
  readonly changed?: () => Promise<readonly string[]>;
  /** Takes the checks of the workflows and the package scripts, where `commands.checks` names none. */
  readonly detectChecks?: boolean;
  /** For a caller that only wants the stack and the solution. */
  readonly withoutNeeds?: boolean;
  /** These two beat the repository's settings, which beat detection. */
  readonly commands?: Omit<CommandOverrides, "stack"> & {
    readonly setup?: string;
    readonly checks?: Readonly<Record<string, string>>;
  };
  readonly stack?: string;
  /** Tests besides those that detection finds, as exact paths and as globs. */
  readonly testFiles?: readonly string[];
  readonly testPaths?: readonly string[];
}

/** Plain data: how one task is installed, built, tested and explained to an agent. */
export interface TaskPlan extends Omit<GradingTask, "repository"> {
  /** What instructions for an agent are composed from, besides the prompt. */
  readonly guidance: {
    readonly commands: Stack["usage"] & { readonly checks?: readonly string[] };
    readonly files: readonly string[];
    readonly repositoryNotes?: string;
    readonly blockedPaths: readonly string[];
    readonly wantedPaths: readonly string[];
    readonly hiddenPaths: readonly string[];
  };
}
