import { existsSync } from "node:fs";
import { relative } from "node:path";
import { quoteWord, runCommand, succeeded } from "@patchproof/command-runner";
import { isPatchproofError, PatchproofError } from "@patchproof/errors";
import { loadConfig, loadSuite, parseAddress, parseFlags } from "@patchproof/suite";
import { count, parseOptions } from "@patchproof/suite/internal";
import { mine, type Mined } from "@patchproof/task-miner";
import { z } from "zod";
import { withActivity } from "../activity.js";
import { EXIT } from "../exit-codes.js";
import { checkForFullDisk } from "../full-disk.js";
import { interruptible } from "../interrupt.js";
import { formatMined } from "../mine-text.js";
import { optionalAgent } from "../one-agent.js";
import { testRunSettings } from "../opening.js";
import { say, toJson } from "../print.js";

export interface MineFlags extends Record<string, unknown> {
  readonly out: string;
  readonly json?: boolean;
  readonly promptsBy?: string;
  readonly config?: string;
}

/** Git takes any text for a date, and makes it today. */
function isDate(text: string): boolean {
  const day = /^\d{4}(-\d\d){2}/.exec(text)?.[0];
  return day === undefined
    ? /^(\d+[ .](hour|day|week|month|year)s?([ .]ago)?|yesterday)$/.test(text)
    : !Number.isNaN(Date.parse(day));
}

const miningSchema = z
  .object({
    limit: count,
    maxFiles: count,
    maxLines: count,
    maxTasks: count,
    since: z.string().refine(isDate, 'is not a date\nGive one such as 2025-01-31, or "6 months ago".'),
    path: z.array(z.string()),
    testPath: z.array(z.string()),
    offline: z.boolean(),
    retry: z.boolean(),
    skipThin: z.boolean(),
  })
  .partial();
const commandsSchema = z.object({ install: z.string(), build: z.string(), test: z.string() }).partial();

export async function mineCommand(repos: readonly string[], options: MineFlags): Promise<number> {
  const { mined, interrupted } = await runMiner(repos, options);
  process.stdout.write(options.json ? toJson(mined) : formatMined(mined));
  if (interrupted) say("Interrupted. The same command carries on.");
  else if (mined.funnels.some(({ valid }) => valid > 0))
    say(
      `Read the prompts in ${options.out}, and then run \`patchproof eval ${quoteWord(options.out)} --agent NAME\`.`,
    );
  if (interrupted) return EXIT.interrupted;
  checkMinedForFullDisk(mined, options);
  if (mined.funnels.every(({ stopped, scanned }) => stopped && scanned === 0)) return EXIT.badInput;
  return mined.funnels.some(({ stopped }) => stopped) ? EXIT.gateFailed : EXIT.ran;
}

export function checkMinedForFullDisk({ funnels }: Mined, { out }: MineFlags): void {
  checkForFullDisk(
    funnels.map(({ stopped }) => stopped?.reason),
    out,
  );
}

export async function runMiner(
  repos: readonly string[],
  options: MineFlags,
): Promise<{ mined: Mined; interrupted: boolean }> {
  const { path, testPath, ...filters } = parseOptions(miningSchema, options);
  const request = {
    ...filters,
    repos: (repos.length > 0 ? repos : [await findRepository()]).map((repo) => parseAddress(repo, ".")),
    out: options.out,
    paths: path,
    testPaths: testPath,
    commands: parseOptions(commandsSchema, options),
    concurrency: parseFlags(options).concurrency,
    maxCost: parseFlags(options).maxCost,
    promptsBy: await findWriter(options),
    ...(await testRunSettings(options)),
  };
  return interruptible(async (signal) => ({
    mined: await withActivity((show) => mine({ ...request, signal, onProgress: show, onActivity: show })),
    interrupted: signal.aborted,
  }));
}

/** The suite that is added to may define it, even before it has a task. */
async function findWriter({ promptsBy: agent, out, config }: MineFlags): ReturnType<typeof optionalAgent> {
  if (agent === undefined) return undefined;
  const suite = existsSync(out)
    ? await loadSuite(out).catch((error: unknown) => {
        if (!isPatchproofError(error, "NO_TASKS")) throw error;
        return loadConfig(out).catch(() => undefined);
      })
    : undefined;
  return optionalAgent("--prompts-by", { agent, config }, suite);
}

/** The one that the current folder is in. */
export async function findRepository(): Promise<string> {
  const top = await runCommand("git rev-parse --show-toplevel", { timeoutMs: 60_000 });
  if (succeeded(top)) return relative(".", top.stdout.text.trim()) || ".";
  throw new PatchproofError("NOT_A_PROJECT", "This folder is not in a git repository.", {
    hint: "Run it in yours, or see `patchproof demo`.",
    badInput: true,
  });
}
