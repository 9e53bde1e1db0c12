import type { SessionUpdate } from "@agentclientprotocol/sdk";
import type { Ending } from "@patchproof/driver/kit";

/** What one run of a program needs besides the protocol. */
export interface Dialect {
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Chosen through the protocol, where the program offers it. */
  readonly effort?: string;
  /** The name to report, where the program's own is not the provider's. */
  readonly model?: string;
  /** Set where the program is told of MCP servers in another way. */
  readonly hasServers?: boolean;
  /** Set where the usage in its answer is not that of the whole run. */
  readonly ignoresUsage?: boolean;
  /** Sees each update first, and returns true to keep it from being read as the agent's. */
  readonly takes?: (update: SessionUpdate) => boolean;
  /** Reports the figures from the program's own record, and returns a failure that only this shows. */
  readonly readRecord?: () => Promise<Ending | undefined>;
}
