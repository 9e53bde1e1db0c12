import { dirname, posix, resolve } from "node:path";
import type { Position } from "@patchproof/errors";
import { z } from "zod";
import type { SourceFile } from "./document.js";
import { filesSchema, readFiles } from "./files.js";
import type { Path } from "./issues.js";
import { count, duration, name } from "./values.js";

const common = {
  driver: name.optional(),
  extends: name.optional(),
  maxTurns: count.optional(),
  agentTimeout: duration.optional(),
  idleTimeout: duration.optional(),
  retries: z.int().min(0).max(20).optional(),
  retryDelay: duration.optional(),
  concurrency: count.optional(),
  files: z.record(z.string(), z.union([...filesSchema.valueType.options, z.null()])).optional(),
};

const agentSchema = z.looseObject(common);
export const agentsSchema = z.record(z.string(), agentSchema);

type Written = z.infer<typeof agentSchema>;
type DriverSettings = Readonly<Record<string, unknown>>;

/** An agent as one file defines it. It names a driver, or the agent that it extends. */
export interface AgentDefinition {
  readonly name: string;
  readonly basis: { readonly driver: string } | { readonly extends: string };
  /** Only those that are set. Times are in milliseconds. */
  readonly limits: Pick<
    Written,
    "maxTurns" | "agentTimeout" | "idleTimeout" | "retries" | "retryDelay" | "concurrency"
  >;
  /** Contents, by their path in the workspace. Null takes a file away. */
  readonly files: Readonly<Record<string, Uint8Array | null>>;
  /** The keys that are the driver's own, as written. */
  readonly settings: DriverSettings;
  /** The folder of the file that defines it. */
  readonly baseDir: string;
  /** Where its basis is named. */
  readonly position: Position;
  /** Parses its settings on top of inherited ones, with errors that point into the file. Mappings are merged. */
  parseSettings<T>(schema: z.ZodType<T>, inherited?: DriverSettings): { data: T; merged: DriverSettings };
}

export function toAgents(source: SourceFile, agents: Record<string, Written> = {}): AgentDefinition[] {
  return inWrittenOrder(source, agents).map(([agent, written]) => {
    const at = ["agents", agent];
    if (!/^[^,\p{Cc}]+$/u.test(agent)) {
      throw source.fault(
        "FILE_INVALID",
        at,
        `${JSON.stringify(agent)} cannot name an agent.`,
        "Use one line of text without commas.",
      );
    }
    const { driver, extends: parent, files = {}, ...rest } = written;
    const basis = parent === undefined ? driver && { driver } : driver === undefined && { extends: parent };
    if (!basis) {
      throw source.fault(
        "FILE_INVALID",
        at,
        `The agent "${agent}" needs either \`driver\` or \`extends\`.`,
        "Give exactly one of the two.",
      );
    }
    const part = (isCommon: boolean): DriverSettings =>
      Object.fromEntries(Object.entries(rest).filter(([key]) => Object.hasOwn(common, key) === isCommon));
    const settings = part(false);
    return {
      name: agent,
      basis,
      limits: part(true),
      files: readOwnFiles(source, [...at, "files"], files),
      settings,
      baseDir: dirname(resolve(source.file)),
      position: source.positionOf([...at, ...Object.keys(basis)]),
      parseSettings(schema, inherited = {}) {
        const { data, mended } = source.mendAndParse(
          schema,
          merge(inherited, settings),
          at,
          Object.keys(common),
        );
        return { data, merged: mended };
      },
    };
  });
}

function readOwnFiles(
  source: SourceFile,
  at: Path,
  files: NonNullable<Written["files"]>,
): AgentDefinition["files"] {
  const entries = Object.entries(files);
  const read = readFiles(
    source,
    at,
    Object.fromEntries(entries.map(([path, from]) => [path, from ?? { content: "" }])),
  );
  const removed = entries
    .filter(([, from]) => from === null)
    .map(([path]) => [posix.normalize(path), null] as const);
  return { ...read, ...Object.fromEntries(removed) };
}

/** An object puts a key such as 2025 first, but the first agent is a comparison's baseline. */
function inWrittenOrder(source: SourceFile, agents: Record<string, Written>): [string, Written][] {
  return Object.entries(agents)
    .map((entry) => ({ entry, line: 0, column: 0, ...source.positionOf(["agents", entry[0]], "key") }))
    .sort((a, b) => a.line - b.line || a.column - b.column)
    .map(({ entry }) => entry);
}

function merge(inherited: DriverSettings, own: DriverSettings): DriverSettings {
  const mapping = z.record(z.string(), z.unknown());
  const entries = Object.entries(own).map(([key, value]): [string, unknown] => {
    const [under, over] = [mapping.safeParse(inherited[key]).data, mapping.safeParse(value).data];
    return [key, under && over ? { ...under, ...over } : value];
  });
  return { ...inherited, ...Object.fromEntries(entries) };
}
