import type { MetNeeds } from "@patchproof/environment";
import type { TestRun } from "@patchproof/test-results";
import type { Category, Failure } from "@patchproof/verdict";
import type { Patch, Workspace } from "@patchproof/workspace";
import type { Grade, GraderOptions, InstalledTask } from "../types.js";

/** One thing that a patch must survive. */
export interface Check {
  readonly name: string;
  /** Whether it also runs at the base and with the reference. Any other check sees only the patches that are graded. */
  readonly atBaseline?: boolean;
  /** Whether its outcome stands when a limit has killed its commands. A probe's input is ours, and can make honest code run away. */
  readonly mayBeKilled?: boolean;
  run(context: CheckContext): Promise<CheckOutcome>;
}

export interface CheckContext {
  /** Holds the patch and the task's own tests, and whatever the checks before this one did. */
  readonly workspace: Workspace;
  readonly task: InstalledTask;
  /** Absent at the base. */
  readonly patch: Patch | undefined;
  readonly needsInstall: boolean;
  /** Whether the tests or their configuration have changed since they were laid out. */
  readonly testsHaveChanged: () => Promise<boolean>;
  /** The new data files of a patch that is to be delivered, which have been written to since they were laid out. */
  readonly rewrittenFiles: () => Promise<string[]>;
  /** Of the checks before this one, by name. */
  readonly outcomes: Readonly<Record<string, CheckOutcome>>;
  readonly options: GraderOptions;
}

export type CheckOutcome =
  | { readonly status: "passed" }
  /** It is certain. The verdict's reason is `headline: problem`, and no later check runs. */
  | {
      readonly status: "failed";
      readonly category: Category;
      readonly headline: string;
      readonly problem: string;
    }
  /** It is only likely, so the result is flagged and the verdict stands. */
  | { readonly status: "doubted"; readonly flag: Grade["flags"][number] }
  /** The environment has failed, or a limit was exceeded, so nothing could be seen. No later check runs. */
  | { readonly status: "unavailable"; readonly failure: Failure }
  /** Its errors join those of the test run. */
  | ({ readonly status: "prepared" } & MetNeeds)
  /** Which of these tests count is for the rule set to say. `clue` is a line of their output that tells of a missing server. */
  | {
      readonly status: "tested";
      readonly run: TestRun;
      readonly clue?: string;
      /** No later check runs. */
      readonly isLast?: true;
    };
