import type { Autonomy, Mode } from "@patchproof/action-mode";
import type { FailureRecord } from "@patchproof/errors";
import type { Result } from "@patchproof/report";
import type { Cleanup } from "@patchproof/workspace";

/** A pull request's address, or a branch on any git host. */
export type Subject =
  | { readonly pullRequest: string }
  | { readonly repo: string; readonly branch: string; readonly target?: string };

export type Action = "comment" | "propose" | "push";

export type Delivery = { readonly reason: string } & (
  | { readonly kind: "none" }
  /** In `dry_run`: the reason says what would have been done. */
  | { readonly kind: "rehearsed" }
  | { readonly kind: "held"; readonly id: string }
  /** `already` when an earlier run did it. */
  | {
      readonly kind: "delivered" | "already";
      readonly action: Action;
      readonly commit?: string;
      readonly url?: string;
    }
  | { readonly kind: "paused" }
  | { readonly kind: "failed"; readonly failure: FailureRecord }
);

export interface FixOutcome {
  readonly subject: string;
  readonly mode: Mode;
  readonly autonomy: Autonomy;
  readonly executor: string;
  /** `nothing_to_do`: nothing was red and nothing changed, or an earlier run has dealt with this head. */
  readonly status: "proven" | "nothing_to_do" | "unproven" | "failed" | "paused" | "interrupted";
  /** The commit that was worked on. */
  readonly head?: string;
  readonly result?: Result;
  /** Why no agent could be started. */
  readonly failure?: FailureRecord;
  readonly delivery: Delivery;
  /** Kept whether or not it is proven. */
  readonly patchFile?: string;
  /** Whether the workspaces, and on a devbox the processes, are gone. Absent when none was made. */
  readonly cleanup?: Cleanup;
  readonly warnings: readonly string[];
  /** The run folder. */
  readonly dir?: string;
}

export interface FixOptions {
  /** A new folder for the record. */
  readonly dir: string;
  /** Where patches wait for approval. */
  readonly heldDir: string;
  readonly signal?: AbortSignal;
  /** Asked several times a second, and again just before each outward action. */
  readonly killSwitch?: () => unknown;
  readonly onActivity?: (activity: string) => void;
}
