import { PatchproofError } from "@patchproof/errors";
import { chooseExecutor } from "@patchproof/pr-fix/internal";
import { plainText } from "@patchproof/report/internal";
import { parseAddress } from "@patchproof/suite";
import { parseFlags } from "@patchproof/suite/internal";
import { type Funnel, mine, type Mined } from "@patchproof/task-miner";
import { findConfig } from "../config.js";
import { EXIT } from "../exit-codes.js";
import { interruptible } from "../interrupt.js";
import { say, toJson } from "../print.js";
import { executorsFor, wiring } from "../wiring.js";

export interface MineFlags extends Record<string, unknown> {
  readonly out: string;
  readonly since?: string;
  readonly path?: string[];
  readonly testPath?: string[];
  readonly install?: string;
  readonly build?: string;
  readonly test?: string;
  readonly offline?: boolean;
  readonly retry?: boolean;
  readonly json?: boolean;
  readonly yes?: boolean;
  readonly config?: string;
}

export async function mineCommand(repos: readonly string[], options: MineFlags): Promise<number> {
  const { mined, interrupted } = await runMiner(repos, options);
  process.stdout.write(options.json ? toJson(mined) : formatMined(mined));
  if (interrupted) say("Interrupted. The same command carries on.");
  else if (mined.funnels.some(({ valid }) => valid > 0))
    say(`Read the prompts in ${options.out}, and then run \`patchproof eval ${options.out} --agent NAME\`.`);
  return interrupted ? EXIT.interrupted : EXIT.ran;
}

export async function runMiner(
  repos: readonly string[],
  options: MineFlags,
): Promise<{ mined: Mined; interrupted: boolean }> {
  const [flags, config] = [parseFlags(options), await findConfig(options.config)];
  const {
    sandbox = "auto",
    executor = "temp-clone",
    commandTimeout,
    installEnv,
    installFiles,
  } = { ...config?.settings, ...flags };
  const { out, since, offline, retry, install, build, test } = options;
  // Git takes any text for a date, and makes it today.
  if (
    since !== undefined &&
    !/^\d{4}(-\d\d){2}|^(\d+[ .](hour|day|week|month|year)s?([ .]ago)?|yesterday)$/.test(since)
  )
    throw new PatchproofError("FLAG_INVALID", `--since cannot be ${JSON.stringify(since)}.`, {
      hint: 'Give a date such as 2025-01-31, or "6 months ago".',
      badInput: true,
    });
  const [limit, maxFiles, maxLines, maxTasks] = ["limit", "maxFiles", "maxLines", "maxTasks"].map((name) =>
    countOf(name, options[name]),
  );
  const request = {
    repos: repos.map((repo) => parseAddress(repo, ".")),
    out,
    since,
    offline,
    retry,
    limit,
    maxFiles,
    maxLines,
    maxTasks,
    installEnv,
    installFiles,
    paths: options.path,
    testPaths: options.testPath,
    concurrency: flags.concurrency,
    commandTimeoutMs: commandTimeout,
    onProgress: say,
    commands: Object.fromEntries(
      Object.entries({ install, build, test }).filter(([, command]) => command !== undefined),
    ),
    executor: await chooseExecutor({
      executors: executorsFor(flags, config),
      named: executor,
      registered: false,
    }),
    opening: {
      ...wiring,
      sandbox: sandbox === "off" ? undefined : wiring.sandbox,
      requireSandbox: sandbox === "on",
      mirror: true,
    },
  };
  return interruptible(async (signal) => ({
    mined: await mine({ ...request, signal }),
    interrupted: signal.aborted,
  }));
}

function countOf(name: string, value: unknown): number | undefined {
  if (value === undefined || (Number.isInteger(Number(value)) && Number(value) > 0))
    return value === undefined ? undefined : Number(value);
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new PatchproofError("FLAG_INVALID", `--${flag} cannot be ${JSON.stringify(value)}.`, {
    hint: "Give a whole number above zero.",
    badInput: true,
  });
}

export function formatMined({ funnels, warnings, logDir }: Mined): string {
  const lines = [
    ...funnels.flatMap(formatFunnel),
    ...warnings.map((warning) => `warning: ${warning}`),
    `Each commit's reason and logs are in ${logDir}`,
  ];
  return `${plainText(lines.join("\n"))}\n`;
}

function formatFunnel({
  repo,
  scanned,
  candidates,
  valid,
  flagged,
  known,
  rejections,
  durationMs,
  stopped,
}: Funnel): string[] {
  const KINDS = { filtered: "no candidate", not_a_task: "not a task", environment: "environment" };
  return [
    `${repo}: ${scanned} scanned, ${candidates} candidates, ${valid} valid (${flagged} flagged), in ${Math.round(durationMs / 1000)} s${known > 0 ? `; ${known} known before` : ""}`,
    ...Object.entries(KINDS).flatMap(([wanted, label]) =>
      rejections
        .filter(({ kind }) => kind === wanted)
        .map(({ count, reason }) => `${String(count).padStart(6)}  ${label.padEnd(12)}  ${reason}`),
    ),
    ...(stopped
      ? [`  stopped: ${stopped.reason.split("\n").slice(0, 6).join("\n    ")}`, `  hint: ${stopped.hint}`]
      : []),
    "",
  ];
}
