import { DEFAULT_LIMITS, type Driver, type DriverDefinition, type Limits } from "@patchproof/driver";
import { PatchproofError } from "@patchproof/errors";
import { fingerprintOf } from "@patchproof/storage";
import type { Config, Settings } from "@patchproof/suite";
import { type AgentDefinition, definitionsIn } from "@patchproof/suite/internal";
import { suggest } from "@patchproof/text";
import type { Agent } from "../types.js";
import { boundDriver } from "./network.js";
import { moduleOf, type OwnDriver } from "./own-drivers.js";

export type PlannedAgent = Agent & {
  readonly limits: Limits;
  /** The most attempts of it that work at a time. */
  readonly concurrency?: number;
  /** Changes with every setting that bears on its work. */
  readonly fingerprint: string;
  /** What makes its driver again elsewhere: its settings, and the folder at which the paths in each start. */
  readonly recipe?: {
    readonly driver: string;
    readonly version?: string;
    readonly settings: Readonly<Record<string, unknown>>;
    readonly dirs: Readonly<Record<string, string>>;
  };
};

interface Made extends Required<Pick<PlannedAgent, "driver" | "recipe">> {
  /** Makes the same driver with other settings, if it takes them. */
  readonly create: (settings: object) => Driver | undefined;
}

export interface AgentSources {
  readonly flags?: Settings;
  /** The suite, then the config file. */
  readonly files: readonly Config[];
  readonly drivers: readonly DriverDefinition[];
  /** Where a driver that is named as an agent looks for modules. Default: the current folder. */
  readonly baseDir?: string;
}

/** Every agent that can be named: the drivers that need no settings, and what the files define. */
export function listAgents(sources: AgentSources): PlannedAgent[] {
  const agents = new Map<string, PlannedAgent>();
  for (const { name, schema } of sources.drivers) {
    const create: Made["create"] = (settings) =>
      schema(() => sources.baseDir ?? ".").safeParse(settings).data;
    const driver = moduleOf(name, ".") ? undefined : create({});
    if (driver)
      agents.set(
        name,
        toAgent(name, { driver, create, recipe: { driver: name, settings: {}, dirs: {} } }, [], sources),
      );
  }
  for (const definition of sources.files.toReversed().flatMap(definitionsIn)) {
    const { lineage, driverName } = lineageOf(definition, sources);
    agents.set(
      definition.name,
      toAgent(definition.name, createDriver(driverName, lineage, sources), lineage, sources),
    );
  }
  return [...agents.values()];
}

/** The agents with these names. Every defined agent is checked, so that a mistake shows at readiness. */
export function resolveAgents(names: readonly string[], sources: AgentSources): PlannedAgent[] {
  const agents = listAgents(sources);
  const named = [...new Set(names)].map((name) => {
    const agent = agents.find((candidate) => candidate.name === name);
    if (agent) return agent;
    const hint = sources.drivers.some((driver) => driver.name === name)
      ? `The ${name} driver needs settings: define an agent that uses it under \`agents:\`.`
      : suggest(name, namesOf(agents), "agents");
    const file = sources.flags?.agent
      ? undefined
      : sources.files.find(({ settings }) => settings.agent?.includes(name));
    throw new PatchproofError("UNKNOWN_AGENT", `There is no agent named "${name}".`, {
      hint,
      position: file?.positionOf("agent"),
      badInput: true,
    });
  });
  return named.map((agent) => withWatched(agent, named));
}

/** To take a file from one agent shows nothing if another of its driver, which keeps the file, never reads it. */
function withWatched(agent: PlannedAgent, all: readonly PlannedAgent[]): PlannedAgent {
  const taken = all.flatMap(({ driver, without = [] }) => (driver.name === agent.driver.name ? without : []));
  const watched = [...new Set(taken)].filter(
    (path) => !agent.without?.includes(path) && !(path in (agent.files ?? {})),
  );
  return watched.length > 0 ? { ...agent, watched } : agent;
}

/** The definition and those that it extends, the nearest first. */
function lineageOf(
  definition: AgentDefinition,
  { files, drivers }: AgentSources,
): { lineage: AgentDefinition[]; driverName: string } {
  const defined = files.flatMap(definitionsIn);
  const lineage = [definition];
  for (let current = definition; ;) {
    const { basis, position } = current;
    if ("driver" in basis)
      return { lineage, driverName: moduleOf(basis.driver, current.baseDir) ?? basis.driver };
    // A suite's agent may extend the config file's of the same name.
    const parent = defined.find(
      (candidate) => candidate.name === basis.extends && !lineage.includes(candidate),
    );
    if (!parent && namesOf(drivers).includes(basis.extends)) return { lineage, driverName: basis.extends };
    if (!parent) {
      const circular = namesOf(lineage).includes(basis.extends);
      const message = circular
        ? `The agent "${basis.extends}" extends itself.`
        : `There is no agent named "${basis.extends}".`;
      const hint = circular
        ? "Give one agent in the circle a `driver`."
        : suggest(basis.extends, namesOf([...defined, ...drivers]), "agents");
      throw new PatchproofError("UNKNOWN_AGENT", message, { hint, position, badInput: true });
    }
    lineage.push((current = parent));
  }
}

function createDriver(name: string, lineage: readonly AgentDefinition[], { drivers }: AgentSources): Made {
  const definition = drivers.find((candidate) => candidate.name === name);
  const [nearest, ...ancestors] = lineage;
  if (!definition || !nearest) {
    const hint = suggest(name, namesOf(drivers), "drivers");
    throw new PatchproofError("UNKNOWN_DRIVER", `There is no driver named "${name}".`, {
      hint,
      position: lineage.at(-1)?.position,
      badInput: true,
    });
  }
  const dirOf = (key: string): string => (lineage.find(({ settings }) => key in settings) ?? nearest).baseDir;
  const schema = definition.schema(dirOf);
  const inherited = ancestors.reduceRight(
    (settings, ancestor) => ancestor.parseSettings(schema, settings).merged,
    {},
  );
  const { data: driver, merged: settings } = nearest.parseSettings(schema, inherited);
  return {
    driver,
    create: (other) => schema.safeParse(other).data,
    recipe: {
      driver: name,
      version: (definition as Partial<OwnDriver>).version,
      settings,
      dirs: Object.fromEntries(Object.keys(settings).map((key) => [key, dirOf(key)])),
    },
  };
}

function toAgent(
  name: string,
  { driver, recipe: written, create }: Made,
  lineage: readonly AgentDefinition[],
  { flags = {}, files }: AgentSources,
): PlannedAgent {
  const laid = Object.fromEntries(lineage.toReversed().flatMap((agent) => Object.entries(agent.files)));
  const without = Object.keys(laid).filter((path) => laid[path] === null);
  const contents = driver.settingsWithContents;
  const inHome =
    Object.keys(laid).find((path) => path.startsWith("~/")) ?? (contents?.skills ? "its skills" : undefined);
  if (
    inHome !== undefined &&
    lineage.find(({ settings }) => "home" in settings)?.settings.home === "inherit"
  ) {
    const hint =
      "patchproof never writes into your own HOME. Drop `home: inherit`, or put that there yourself.";
    throw new PatchproofError("FILE_INVALID", `The agent "${name}" would not see ${inHome}.`, {
      hint,
      position: lineage[0]?.position,
      badInput: true,
    });
  }
  const recipe = { ...written, settings: { ...written.settings, ...contents } };
  if (recipe.settings.network === "provider" && driver.knowsProvider === false)
    throw new PatchproofError(
      "FILE_INVALID",
      `The agent "${name}" has \`network: provider\`, but its provider is not known.`,
      {
        hint: "List its model's hosts in place of that, as in `network: [llm.example.com]`.",
        position: lineage[0]?.position,
        badInput: true,
      },
    );
  // Within one file, an agent's own limit beats the file's default.
  const own = (file: Config): AgentDefinition["limits"][] =>
    lineage.filter((agent) => file.agents.includes(agent)).map(({ limits }) => limits);
  const layers: AgentDefinition["limits"][] = [
    flags,
    ...files.flatMap((file) => [...own(file), file.settings]),
  ];
  const setting = (key: keyof AgentDefinition["limits"]): number | undefined =>
    layers.find((layer) => layer[key] !== undefined)?.[key];
  const limits = {
    maxTurns: setting("maxTurns") ?? DEFAULT_LIMITS.maxTurns,
    timeoutMs: setting("agentTimeout") ?? DEFAULT_LIMITS.timeoutMs,
    idleTimeoutMs: setting("idleTimeout"),
  };
  const network =
    [flags, ...files.map(({ settings }) => settings)].find(({ agentNetwork }) => agentNetwork !== undefined)
      ?.agentNetwork ?? true;
  const bound = boundDriver(network, recipe.settings, create);
  return {
    name,
    driver,
    recipe,
    ...(bound && {
      driver: bound,
      recipe: { ...recipe, settings: { ...recipe.settings, network } },
      needsSandbox: true,
    }),
    limits,
    concurrency: lineage.find((agent) => agent.limits.concurrency !== undefined)?.limits.concurrency,
    fingerprint: fingerprintOf([
      recipe.version ?? driver.name,
      limits,
      laid,
      lineage.map(({ settings }) => settings),
      ...(bound ? [{ network }] : []),
      ...(contents ? [contents] : []),
    ]),
    retries: setting("retries"),
    retryDelayMs: setting("retryDelay"),
    files: Object.fromEntries(
      Object.entries(laid).flatMap(([path, bytes]) => (bytes ? [[path, bytes]] : [])),
    ),
    ...(without.length > 0 && { without }),
  };
}

function namesOf(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => name);
}
