import type { Workspace } from "@patchproof/workspace";
import type { Invocation } from "../invoke.js";
import type { Driver } from "../types.js";

/** What the model behind the agent does next. */
export type ScriptStep =
  | { readonly shell: string }
  /** A new file, relative to the workspace, through the program's own editing tool. The content ends in a line break. */
  | { readonly write: string; readonly content: string }
  | { readonly say: string }
  /** Answers with this HTTP status, always or only so many `times`. */
  | { readonly fail: number; readonly times?: number }
  | { readonly hang: true };

export interface ScriptedAgent {
  readonly driver: Driver;
  readonly files?: Invocation["files"];
  /** The credential that it was given, which must show in no log. */
  readonly secret: string;
  /** The text of each request that the model has had. */
  requests(): readonly string[];
  stop(): Promise<void>;
}

/** How to set one driver up against a scripted model. */
export interface DriverHarness {
  start(script: readonly ScriptStep[]): Promise<ScriptedAgent>;
  /** The same driver, set to run a program that does not exist. */
  missing(): Driver;
}

export interface ContractCase {
  readonly name: string;
  /** Rejects when the driver breaks the contract. The workspace must be new; the caller disposes of it. */
  run(harness: DriverHarness, workspace: Workspace): Promise<void>;
}
