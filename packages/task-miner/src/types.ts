import type { Agent } from "@patchproof/attempt";
import type { CommandOverrides } from "@patchproof/stack";
import type { RepoAddress } from "@patchproof/suite";
import type { Executor, OpenOptions } from "@patchproof/workspace";

export interface MineRequest {
  readonly repos: readonly RepoAddress[];
  /** The suite file. Tasks are added to it; what has been tried is kept in a folder beside it. */
  readonly out: string;
  /** How many of the newest commits to scan. Default 200. */
  readonly limit?: number;
  /** A date, in any form that git takes. */
  readonly since?: string;
  /** Only commits that change source here, written as in a gitignore file. */
  readonly paths?: readonly string[];
  /** The most source files and lines that a commit may change. Default 20 and 500. */
  readonly maxFiles?: number;
  readonly maxLines?: number;
  /** Stops a repository at this many tasks. */
  readonly maxTasks?: number;
  /** Writes each new task's prompt. */
  readonly promptsBy?: Agent;
  /** It starts no further prompt once it has spent this many US dollars. Default 10. */
  readonly maxCost?: number;
  /** Leaves the candidates whose prompt says nothing of their change for a later run. */
  readonly skipThin?: boolean;
  /** These go into each task too. */
  readonly testPaths?: readonly string[];
  readonly commands?: Pick<CommandOverrides, "install" | "build" | "test">;
  readonly installEnv?: readonly string[];
  readonly installFiles?: readonly string[];
  /** Asks no host for issues and pull requests. */
  readonly offline?: boolean;
  /** Tries again the commits that were lost to the environment. */
  readonly retry?: boolean;
  /** How many run their tests at a time. Default: one for each processor in a sandbox, and otherwise one. */
  readonly concurrency?: number;
  readonly commandTimeoutMs?: number;
  readonly executor: Executor;
  readonly opening?: OpenOptions;
  readonly signal?: AbortSignal;
  readonly onProgress?: (text: string) => void;
  /** Told of each step that takes time, such as a candidate's install. */
  readonly onActivity?: (text: string) => void;
}

export interface Rejection {
  /** `filtered` commits were never candidates. `environment` means that the tests could not be run here. */
  readonly kind: "filtered" | "not_a_task" | "environment";
  readonly reason: string;
  /** What would mend it, such as the key to set. */
  readonly hint?: string;
}

/** What became of the commits of one repository. */
export interface MiningSummary {
  readonly repo: string;
  readonly scanned: number;
  readonly candidates: number;
  readonly valid: number;
  readonly flagged: number;
  /** Candidates that an earlier run had tried. */
  readonly known: number;
  /** Candidates that are left for a later run, by `maxTasks` or by a stop. */
  readonly untried: number;
  /** How many of those `skipThin` left. */
  readonly thin?: number;
  /** The most common first. */
  readonly rejections: readonly (Rejection & { readonly count: number })[];
  readonly durationMs: number;
  /** Why it ended before all candidates were tried. */
  readonly stopped?: { readonly reason: string; readonly hint: string };
}

/** @deprecated Use `MiningSummary`. */
export type Funnel = MiningSummary;

export interface Mined {
  /** One for each repository. */
  readonly funnels: readonly MiningSummary[];
  /** The folder with `commits.jsonl` and each candidate's logs. */
  readonly logDir: string;
  readonly warnings: readonly string[];
  /** What `promptsBy` reported to have spent, in US dollars. */
  readonly cost?: number;
}
