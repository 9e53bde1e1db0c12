import type { AgentEvent } from "@patchproof/attempt-log";
import type { Patch, Workspace } from "@patchproof/workspace";
import type { z } from "zod";

/** Runs one kind of agent program, which it starts through the task's workspace. */
export interface Driver {
  readonly name: string;
  /** Only a driver that sets this is given the reference patch. */
  readonly needsReference?: boolean;
  /** Set by a driver that ends its program at `limits.timeoutMs`, and tells why. Any other is stopped at that limit. */
  readonly keepsTimeLimit?: boolean;
  /** What its commands reach: the network, certain hosts, only their loopback, or nothing since it runs none. Default: the network. */
  readonly reaches?: "network" | "hosts" | "loopback" | "nothing";
  /** Whether it knows the hosts of its model, as `network: provider` takes. Absent where it has no such setting. */
  readonly knowsProvider?: boolean;
  /** Set for a program that reads every file of the checkout as it starts. Only these are known to reach its model. */
  readonly indexesFiles?: { readonly loading: readonly string[] };
  /** Those of its settings that name files, with the contents in their place. They go into its fingerprint, and to workers. */
  readonly settingsWithContents?: Readonly<Record<string, unknown>>;
  /** The credentials that its agent is given, so that they can be redacted wherever its work ends up. */
  secrets?(): readonly string[];
  /** Says whether it could run, without spending a token. Without `exec`, only what needs no program is checked. */
  check?(
    exec?: Workspace["exec"],
    options?: { /** Only looks for the program, and does not start it. */ readonly findOnly?: boolean },
  ): Promise<Availability>;
  /** Call it through `invokeDriver`. It resolves only when the program and all that it started are gone. */
  run(task: DriverTask, context: DriverContext): Promise<DriverResult>;
}

export type Availability =
  | { readonly usable: true; readonly programVersion?: string }
  | { readonly usable: false; readonly problem: string; readonly hint: string };

export interface DriverTask {
  readonly workspace: Workspace;
  /** The whole of what the agent is told. */
  readonly prompt: string;
  /** The acceptance criteria, relative to the workspace's root. */
  readonly criteriaFile?: string;
  readonly limits: Limits;
  readonly referencePatch?: Patch;
}

export interface Limits {
  readonly maxTurns: number;
  readonly timeoutMs: number;
  /** The longest that the program may print nothing. */
  readonly idleTimeoutMs?: number;
}

export const DEFAULT_LIMITS: Limits = { maxTurns: 24, timeoutMs: 20 * 60_000 };

export interface DriverContext {
  /** Aborted when the attempt is cancelled, or out of time. A driver that then goes on loses its workspace. */
  readonly signal: AbortSignal;
  /** Streams an event to the attempt log. What `secrets` gives is redacted from it. */
  readonly emit: (event: AgentEvent) => void;
  /** Tells the user of something that does not stop the agent. */
  readonly warn?: (text: string) => void;
  /** Writes a line of the harness's own into the attempt log. */
  readonly note?: (text: string) => void;
  /** The caller's own credentials, to redact from whatever the driver stores. */
  readonly secrets?: readonly string[];
  /** A folder on this machine for the program's redacted output. */
  readonly outputDir?: string;
}

export type StopReason =
  | "completed"
  | "turn_limit"
  | "time_limit"
  | "cost_limit"
  | "resource_limit"
  | "authentication"
  | "rate_limit"
  | "provider_error"
  | "crash"
  | "cancelled"
  | "not_installed";

/** What the agent changed is not in here: the harness measures that. A figure that is not known is absent. */
export interface DriverResult {
  readonly stopReason: StopReason;
  /** The agent's last words, or what went wrong. */
  readonly summary: string;
  /** What the user can do about it. */
  readonly hint?: string;
  readonly programVersion?: string;
  readonly model?: string;
  /** Whether it had a HOME of its own, or the user's. */
  readonly home?: "isolated" | "inherit";
  /** Whether it could reach any other machine, only certain hosts, or none. */
  readonly network?: "open" | "restricted" | "loopback";
  /** The first few that it asked for and was refused, as `HOST:PORT`. */
  readonly refusedHosts?: string[];
  readonly variants?: Variant[];
  /** Calls to the model. */
  readonly turns?: number;
  /** `input` includes `cached`. */
  readonly tokens?: { readonly input: number; readonly cached: number; readonly output: number };
  readonly cost?: { readonly usd: number; readonly estimated: boolean };
}

/** Something that an agent was given or denied, and whether that took effect. */
export interface Variant {
  readonly kind: "effort" | "skill" | "mcp_server" | "file" | "removed_file";
  readonly name: string;
  /** Null where nothing shows it either way. */
  readonly inForce: boolean | null;
  readonly uses?: number;
  /** Why it was not in force, or why that is not known. */
  readonly detail?: string;
}

/** The folder at which a relative path in a setting starts: that of the file in which the setting stands. */
export type DirOf = (setting: string) => string;

/** How an agent's settings in a suite become a driver. */
export interface DriverDefinition {
  readonly name: string;
  /** Checks the settings and makes the driver. */
  readonly schema: (dirOf: DirOf) => z.ZodType<Driver>;
}

export function defineDriver<Settings>(
  name: string,
  settings: z.ZodType<Settings>,
  create: (settings: Settings, dirOf: DirOf) => Driver,
): DriverDefinition {
  return { name, schema: (dirOf) => settings.transform((value) => create(value, dirOf)) };
}
