import type { Readable } from "node:stream";

/** An argument list; a string, split at spaces with quoting respected; or a script for `sh`. */
export type Command = readonly string[] | string | { readonly shell: string };

export interface RunOptions {
  readonly cwd?: string;
  /** Added to the allow-listed variables of this process. `undefined` removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Without it, the command finds its input closed. A stream stays open until it ends. */
  readonly stdin?: string | Uint8Array | Readable;
  readonly timeoutMs?: number;
  /** The longest silence on both streams. */
  readonly idleTimeoutMs?: number;
  readonly signal?: AbortSignal;
  /** The polite request to stop. Default SIGTERM; SIGKILL follows after `graceMs`. */
  readonly stopSignal?: NodeJS.Signals;
  /** Sends that request in place of the signal, for a command that only stands in for a process elsewhere. */
  readonly onStop?: (signal: NodeJS.Signals) => void;
  /** Default 2 s. */
  readonly graceMs?: number;
  /** Redacted from the output, along with what `findSecrets` finds in the environment. */
  readonly secrets?: readonly string[];
  /** Files that receive the redacted streams. They are appended to, and their folders are created. */
  readonly stdoutFile?: string;
  readonly stderrFile?: string;
  /** The most that one stream adds to its file; a marker and the tail follow. Default 64 MiB. */
  readonly maxFileBytes?: number;
  /** The most that stays in memory for one stream, half from each end. Default 64 KiB. */
  readonly maxMemoryBytes?: number;
  /** Receives stdout as it is, **not redacted**. Reading waits for a returned promise. */
  readonly onStdout?: (chunk: Buffer) => unknown;
  readonly onStderr?: (chunk: Buffer) => unknown;
}

export type Outcome =
  | { readonly kind: "exited"; readonly exitCode: number }
  | { readonly kind: "signalled"; readonly signal: string }
  | { readonly kind: "timed_out"; readonly limit: "hard" | "idle"; readonly limitMs: number }
  | { readonly kind: "aborted" }
  | { readonly kind: "spawn_failed"; readonly code: string; readonly message: string };

export interface Output {
  /** Redacted. When truncated, a marker stands between the head and the tail. */
  readonly text: string;
  /** The size of the whole stream. */
  readonly bytes: number;
  readonly truncated: boolean;
  /** Set when the file could not be written or `onStdout` threw, so that output was lost. */
  readonly error?: string;
}

export interface CommandResult {
  readonly outcome: Outcome;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly durationMs: number;
}
