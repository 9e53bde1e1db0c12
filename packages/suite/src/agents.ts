import { dirname, resolve } from "node:path";
import type { Position } from "@patchproof/errors";
import { z } from "zod";
import type { SourceFile } from "./document.js";
import { count, duration, name } from "./values.js";

const common = {
  driver: name,
  maxTurns: count.optional(),
  agentTimeout: duration.optional(),
  idleTimeout: duration.optional(),
};

export const agentsSchema = z.record(z.string(), z.looseObject(common));

export interface AgentDefinition {
  readonly name: string;
  readonly driver: string;
  /** Times are in milliseconds. */
  readonly limits: {
    readonly maxTurns?: number;
    readonly agentTimeout?: number;
    readonly idleTimeout?: number;
  };
  /** The folder of the file that defines it. */
  readonly baseDir: string;
  /** Where its driver is named. */
  readonly position: Position;
  /** Parses the keys that are the driver's own, with errors that point into the file. */
  parseSettings<T>(schema: z.ZodType<T>): T;
}

export function toAgents(source: SourceFile, agents: z.infer<typeof agentsSchema> = {}): AgentDefinition[] {
  return Object.entries(agents).map(
    ([agent, { driver, maxTurns, agentTimeout, idleTimeout, ...settings }]) => {
      if (!/^[^,\p{Cc}]+$/u.test(agent)) {
        throw source.fault(
          "FILE_INVALID",
          ["agents", agent],
          `${JSON.stringify(agent)} cannot name an agent.`,
          "Use one line of text without commas.",
        );
      }
      return {
        name: agent,
        driver,
        limits: { maxTurns, agentTimeout, idleTimeout },
        baseDir: dirname(resolve(source.file)),
        position: source.positionOf(["agents", agent, "driver"]),
        parseSettings: (schema) => source.parse(schema, settings, ["agents", agent], Object.keys(common)),
      };
    },
  );
}
