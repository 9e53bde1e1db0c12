import type { DriverDefinition } from "@patchproof/driver";
import type { Executor, Sandbox } from "@patchproof/workspace";

export interface WorkerOptions {
  /** A redis:// or rediss:// URL. */
  readonly queue: string;
  /** Default: the host's name and the process's id. */
  readonly name?: string;
  /** Attempts at a time. Default 1. */
  readonly concurrency?: number;
  readonly buildConcurrency?: number;
  /** After this long without a sign of life, its attempts go to other workers. Default 30 s. */
  readonly leaseMs?: number;
  readonly drivers: readonly DriverDefinition[];
  readonly executor: Executor;
  readonly sandbox?: Sandbox;
  /** Of this and the run's setting, `on` beats `off`, which beats `auto`. */
  readonly sandboxWhen?: "auto" | "on" | "off";
  readonly cacheDir?: string;
  /** Further paths to keep from agents. */
  readonly hidden?: readonly string[];
  /** Ends it once the attempts under way are finished. */
  readonly drain?: AbortSignal;
  /** Ends it now, as the kill switch does. Its attempts go back to the queue. */
  readonly signal?: AbortSignal;
  readonly killSwitch?: () => unknown;
  readonly log?: (text: string) => void;
}
