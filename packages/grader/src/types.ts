import type { PhaseOptions, TaskEnvironment } from "@patchproof/environment";
import type { FullTask } from "@patchproof/environment/internal";
import type { Result } from "@patchproof/report";
import type { GradingTask } from "@patchproof/task";
import type { TestStep } from "@patchproof/test-results";
import type { Verdict } from "@patchproof/verdict";
import type { PathFilter, Template } from "@patchproof/workspace";
import type { Baseline } from "./baseline/types.js";
import type { CheckStanding } from "./ci/types.js";
import type { Probing } from "./probes/types.js";

export interface GraderOptions extends PhaseOptions {
  /** Whether a task that is being prepared gets probes, with which its passing patches are then questioned. Default: true. */
  readonly probes?: boolean;
  /**
   * Whether a task that is being prepared has its patches graded quickly: by the fail-to-pass tests alone where those fail,
   * and without the packages of a monorepo that a patch cannot affect. A grade that left anything out has the flag `quick`.
   */
  readonly quick?: boolean;
}

export type Grade = Verdict &
  Pick<Result, "flags" | "evidence" | "byVerifier" | "tests" | "probes" | "checks">;

/** A task with its needs met. */
export interface InstalledTask extends FullTask, Omit<TaskEnvironment, "repository"> {
  /** Its patches would be pushed, so they are also held to what the repository's CI would ask besides tests. */
  readonly forDelivery?: boolean;
}

/** A task on which patches can be judged. Only `prepareTask` makes one. */
export interface PreparedTask extends GradingTask {
  /** The base, for agents. Nothing of the solution is in it. */
  readonly template: Template;
  readonly baseline: Baseline;
  /** The versions of the stack's programs, in words. */
  readonly toolchain?: string;
  /** The toolchains and servers that were chosen for its needs. */
  readonly provided?: TaskEnvironment["provided"];
  /** Whether its build or its tests write this file by themselves, so that it is no part of an agent's work. */
  readonly isOutput?: PathFilter;
  /** Removes the templates. Never rejects. */
  dispose(): Promise<void>;
}

/** All that is behind a `PreparedTask`. */
export interface Prepared extends InstalledTask {
  readonly baseline: Baseline;
  readonly isOutput?: PathFilter;
  readonly checks?: readonly CheckStanding[];
  /** Absent when probes are off. */
  readonly probing?: Probing;
  /** Set for quick grading. */
  readonly quick?: { readonly first?: FirstTests };
  /** Takes the baseline out of the cache, when it has been seen not to hold. */
  forget(): Promise<void>;
}

/** The part of a task that quick grading runs before the rest: the files of its fail-to-pass tests. */
export interface FirstTests {
  readonly tests: readonly TestStep[];
  /** Those of the task's fail-to-pass tests that pass with the reference when their files are run alone. */
  readonly baseline: Baseline;
}
