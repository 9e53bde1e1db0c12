import type { PhaseOptions, TaskEnvironment } from "@patchproof/environment";
import type { FullTask } from "@patchproof/environment/internal";
import type { Result } from "@patchproof/report";
import type { GradingTask } from "@patchproof/task";
import type { Verdict } from "@patchproof/verdict";
import type { Template } from "@patchproof/workspace";
import type { Baseline } from "./baseline/types.js";

export type GraderOptions = PhaseOptions;

export type Grade = Verdict & Pick<Result, "flags" | "evidence" | "tests">;

/** A task with its needs met. */
export type InstalledTask = FullTask & TaskEnvironment;

/** A task on which patches can be judged. Only `prepareTask` makes one. */
export interface PreparedTask extends GradingTask {
  /** The base, for agents. Nothing of the solution is in it. */
  readonly template: Template;
  readonly baseline: Baseline;
  /** The versions of the stack's programs, in words. */
  readonly toolchain?: string;
  /** Removes the templates. Never rejects. */
  dispose(): Promise<void>;
}

/** All that is behind a `PreparedTask`. */
export interface Prepared extends InstalledTask {
  readonly baseline: Baseline;
  /** Takes the baseline out of the cache, when it has been seen not to hold. */
  forget(): Promise<void>;
}
