import type { Agent } from "@patchproof/attempt";
import { DEFAULT_LIMITS, type DriverDefinition, type Limits } from "@patchproof/driver";
import { PatchproofError } from "@patchproof/errors";
import { type AgentDefinition, type Config, type Settings, suggest } from "@patchproof/suite";

export type PlannedAgent = Agent & { readonly limits: Limits };

interface Sources {
  readonly flags: Settings;
  /** The suite, then the config file. */
  readonly files: readonly Config[];
  readonly drivers: readonly DriverDefinition[];
}

/** The agents with these names. Every defined agent is checked, so that a mistake shows at readiness. */
export function resolveAgents(names: readonly string[], { flags, files, drivers }: Sources): PlannedAgent[] {
  const agents = new Map<string, PlannedAgent>();
  const limitsFor = (definition?: AgentDefinition): Limits => {
    // Within one file, an agent's own limit beats the file's default.
    const layers = [
      flags,
      ...files.flatMap((file) => [
        definition && file.agents.includes(definition) ? definition.limits : {},
        file.settings,
      ]),
    ];
    return {
      maxTurns: layers.find(({ maxTurns }) => maxTurns)?.maxTurns ?? DEFAULT_LIMITS.maxTurns,
      timeoutMs: layers.find(({ agentTimeout }) => agentTimeout)?.agentTimeout ?? DEFAULT_LIMITS.timeoutMs,
      idleTimeoutMs: definition?.limits.idleTimeout,
    };
  };

  for (const { name, schema } of drivers) {
    const driver = schema(".").safeParse({}).data;
    if (driver) agents.set(name, { name, driver, limits: limitsFor() });
  }
  for (const definition of files.toReversed().flatMap((file) => file.agents)) {
    const driver = definition.parseSettings(driverOf(definition, drivers).schema(definition.baseDir));
    agents.set(definition.name, { name: definition.name, driver, limits: limitsFor(definition) });
  }

  return [...new Set(names)].map((name) => {
    const agent = agents.get(name);
    if (agent) return agent;
    const hint = drivers.some((driver) => driver.name === name)
      ? `The ${name} driver needs settings: define an agent that uses it under \`agents:\`.`
      : suggest(name, [...agents.keys()], "agents");
    const file = flags.agent ? undefined : files.find(({ settings }) => settings.agent?.includes(name));
    throw new PatchproofError("UNKNOWN_AGENT", `There is no agent named "${name}".`, {
      hint,
      position: file?.positionOf("agent"),
      badInput: true,
    });
  });
}

function driverOf(
  { driver, position }: AgentDefinition,
  drivers: readonly DriverDefinition[],
): DriverDefinition {
  const found = drivers.find(({ name }) => name === driver);
  if (found) return found;
  const hint = suggest(
    driver,
    drivers.map(({ name }) => name),
    "drivers",
  );
  throw new PatchproofError("UNKNOWN_DRIVER", `There is no driver named "${driver}".`, {
    hint,
    position,
    badInput: true,
  });
}
