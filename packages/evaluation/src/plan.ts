import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { type Mode, resolveMode, safestMode } from "@patchproof/action-mode";
import { type PlannedAgent, resolveAgents } from "@patchproof/attempt";
import type { DriverDefinition } from "@patchproof/driver";
import { PatchproofError } from "@patchproof/errors";
import { type Config, matchesRepo, type Settings, type Suite, type Task } from "@patchproof/suite";
import {
  type Executor,
  findExecutor,
  type OpenOptions,
  type Sandbox,
  sandboxOptions,
} from "@patchproof/workspace";
import type { Patches } from "./existing-patches.js";
import { selectTasks, strayRepositories } from "./select.js";
import type { EvaluationPlan, ExistingPatches, Pool } from "./types.js";

const MOST_ATTEMPTS = 1_000_000;

export interface EvaluationRequest {
  readonly suite: Suite;
  readonly config?: Config;
  /** They beat the suite, which beats the config. Naming agents here implies `fullExecution`. */
  readonly flags?: Settings;
  /** Without it, only readiness is checked. */
  readonly fullExecution?: boolean;
  /** The agents to run when the flags name none. They beat the suite's. */
  readonly defaultAgents?: readonly string[];
  /** Only these repositories, only these tasks, and only those with one of these tags. */
  readonly repos?: readonly string[];
  readonly tasks?: readonly string[];
  readonly tags?: readonly string[];
  /** Carries on the run in the `out` folder. */
  readonly resume?: boolean;
  /** Work done earlier or elsewhere. It is graded, and no agent starts. */
  readonly given?: ExistingPatches;
  /** Where attempts run, if not in this process. */
  readonly pool?: Pool;
  /** Its value now, such as that of PATCHPROOF_PAUSED. */
  readonly killSwitch?: string | boolean;
  readonly drivers: readonly DriverDefinition[];
  /** The first is the default. */
  readonly executors: readonly Executor[];
  /** Used as the `sandbox` setting says. */
  readonly sandbox?: Sandbox;
  /** A folder for downloads and baselines that runs share. */
  readonly cacheDir?: string;
  /** Further paths to keep from agents, such as the folder of earlier runs. */
  readonly hidden?: readonly string[];
}

export interface PlannedTask extends Task {
  readonly mode: Mode;
  /** Set when the run is resumed, and began before needs were detected. */
  readonly firstRules?: boolean;
}

/** All that is behind an `EvaluationPlan`. */
export interface Plan extends EvaluationPlan {
  readonly suite: string;
  readonly tasks: readonly PlannedTask[];
  readonly agents: readonly PlannedAgent[];
  readonly executor: Executor;
  readonly sandbox: NonNullable<Settings["sandbox"]>;
  /** How repositories are opened. */
  readonly opening: OpenOptions;
  readonly trials: number;
  readonly maxRounds: number;
  readonly probes: boolean;
  readonly quick: boolean;
  readonly concurrency: number;
  readonly buildConcurrency: number;
  readonly maxCost?: number;
  readonly pool?: Pool;
  readonly given?: Patches;
  readonly commandTimeoutMs: number;
}

/** Settles what a run would do, and refuses names that do not exist. Touches no repository. */
export function planEvaluation(request: EvaluationRequest): EvaluationPlan {
  return settle(request);
}

function settle(request: EvaluationRequest): Plan {
  const { suite, config, flags = {}, drivers } = request;
  const given = request.given as Patches | undefined;
  const files = config ? [suite, config] : [suite];
  const layers = [flags, ...files.map(({ settings }) => settings)];
  const setting = <Key extends keyof Settings>(key: Key): Settings[Key] =>
    layers.find((layer) => layer[key] !== undefined)?.[key];

  // An evaluation delivers nothing, so it is never live.
  const global = safestMode("dry_run", ...layers.flatMap((layer) => layer.mode ?? []));
  const { mode, warnings } = resolveMode({ killSwitch: request.killSwitch, global });
  const byRepository = layers.flatMap((layer) => Object.entries(layer.repositories ?? {}));
  const chosen = selectTasks(suite, request).filter(
    ({ flags: doubts }) => !(setting("skipFlagged") && doubts?.length),
  );
  if (chosen.length === 0)
    throw new PatchproofError("NO_SUCH_TASK", "Every task is flagged.", {
      hint: "Drop --skip-flagged.",
      badInput: true,
    });
  if (request.resume && setting("out") === undefined)
    throw new PatchproofError("NOTHING_TO_RESUME", "--resume needs to know which run.", {
      hint: "Name its folder with --out.",
      badInput: true,
    });
  const tasks = chosen.map((task) => ({
    ...task,
    installEnv: task.installEnv ?? setting("installEnv"),
    installFiles: task.installFiles ?? setting("installFiles"),
    mode: safestMode(
      mode,
      ...byRepository
        .filter(([name]) => matchesRepo(task.repo, name))
        .flatMap(([, entry]) => entry.mode ?? []),
    ),
  }));

  const kind = request.fullExecution || request.resume || given || flags.agent ? "execution" : "readiness";
  const offered = files.map((file) => file.settings.agent ?? file.agents.map(({ name }) => name));
  const names = [flags.agent, request.defaultAgents, ...offered].find((list) => list?.length) ?? [];
  const agents = given?.agents ?? resolveAgents(kind === "execution" ? names : [], { flags, files, drivers });
  const trials = given?.trials ?? setting("trials") ?? 1;
  if (tasks.length * agents.length * trials > MOST_ATTEMPTS)
    throw new PatchproofError(
      "RUN_TOO_LARGE",
      `That is more than ${MOST_ATTEMPTS.toLocaleString("en")} attempts.`,
      {
        hint: "Lower --trials, or split the suite.",
        badInput: true,
      },
    );
  const sandbox = setting("sandbox") ?? "auto";
  const pool = kind === "execution" ? request.pool : undefined;
  const executor = findExecutor(
    request.executors,
    setting("executor"),
    flags.executor ? undefined : files.find(({ settings }) => settings.executor)?.positionOf("executor"),
  );
  if (tasks.some(({ prebuilt }) => prebuilt?.harbor) && (pool || !executor.usesImages))
    throw new PatchproofError("NEEDS_CONTAINER", "Harbor tasks run only in containers on this machine.", {
      hint: pool ? "Leave out --queue." : "Add --executor container.",
      badInput: true,
    });
  const hidden = [
    ...files.map(({ file }) => resolve(file)),
    ...suite.tasks.flatMap(({ repo, testSources = [] }) => [repo.source, ...testSources]),
    ...(request.hidden ?? []),
  ];
  return {
    kind,
    suite: suite.file,
    mode,
    tasks,
    agents,
    executor,
    sandbox,
    opening: {
      // With a pool, nothing of the repository runs here.
      ...sandboxOptions(request.sandbox, pool ? "off" : sandbox),
      hidden: [...new Set(hidden)],
      cacheDir: request.cacheDir,
      mirror: true,
    },
    trials,
    maxRounds: setting("maxRounds") ?? 1,
    probes: setting("probes") !== "off",
    quick: setting("quick") ?? false,
    // Each one spends tokens and meets rate limits, so running them side by side is the user's choice.
    concurrency: setting("concurrency") ?? (pool ? Infinity : 1),
    pool,
    buildConcurrency:
      setting("buildConcurrency") ?? Math.min(availableParallelism(), setting("concurrency") ?? 1),
    // Grading spends nothing.
    maxCost: given ? undefined : setting("maxCost"),
    resume: request.resume ?? false,
    given,
    commandTimeoutMs: setting("commandTimeout") ?? 10 * 60_000,
    requireMajority: setting("requireMajority") ?? false,
    minPassRate: setting("minPassRate"),
    out: setting("out"),
    planned: given
      ? tasks.reduce((sum, { id }) => sum + trialsOf({ agents, trials, given }, id).length, 0)
      : tasks.length * Math.max(1, agents.length * trials),
    warnings: [
      ...warnings,
      ...(suite.warnings ?? []),
      ...strayRepositories(suite),
      ...(given?.warnings ?? []),
    ],
  };
}

export interface AgentTrial {
  readonly agent: PlannedAgent;
  readonly trial: number;
}

/** A task's attempts. Agents take turns within a trial, so that a run that is cut short is still a fair comparison. */
export function trialsOf(
  { agents, trials, given }: Pick<Plan, "agents" | "trials" | "given">,
  taskId: string,
): AgentTrial[] {
  return Array.from({ length: trials }, (_, i) => agents.map((agent) => ({ agent, trial: i + 1 })))
    .flat()
    .filter(({ agent, trial }) => !given || given.find(taskId, agent.name, trial));
}
