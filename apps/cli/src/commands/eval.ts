import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { formatCommand } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";
import {
  describePlan,
  type EvaluationPlan,
  type ExistingPatches,
  planEvaluation,
  runEvaluation,
} from "@patchproof/evaluation";
import { formatText } from "@patchproof/report";
import { loadSuite, parseFlags, type Suite } from "@patchproof/suite";
import { findConfig } from "../config.js";
import { EXIT } from "../exit-codes.js";
import { checkForFullDisk, fullDiskError, isOutOfSpace } from "../full-disk.js";
import { gateRun } from "../gates.js";
import { killSwitch, nameOfRun, newRunFolder } from "../home.js";
import { interruptible } from "../interrupt.js";
import { announceRun } from "../page.js";
import { formatPlan } from "../plan-text.js";
import { printGate, reportAsJson, say, toJson, wantsColour } from "../print.js";
import { startProgress } from "../progress.js";
import { rememberRun } from "../runs/pointers.js";
import { executorsFor, wiringFor } from "../wiring.js";

export interface EvalOptions extends Record<string, unknown> {
  readonly fullExecution?: boolean;
  readonly repo?: string[];
  readonly task?: string[];
  readonly tag?: string[];
  readonly plan?: boolean;
  readonly resume?: boolean;
  readonly json?: boolean;
  readonly config?: string;
  readonly queue?: string;
}

export async function evaluate(suiteFile: string, options: EvalOptions): Promise<number> {
  if (suiteFile === "suite.yaml" && !existsSync(suiteFile))
    throw new PatchproofError("FILE_UNREADABLE", "There is no suite.yaml here.", {
      hint: "Name your suite, or let `patchproof init` write one from this repository's history.",
      badInput: true,
    });
  return evaluateSuite(await loadSuite(suiteFile), options);
}

export async function evaluateSuite(
  suite: Suite,
  options: EvalOptions,
  given?: ExistingPatches,
): Promise<number> {
  const plan = await planFor(suite, options, given);
  if (!options.plan) return interruptible((signal) => carryOut(plan, options, signal));
  process.stdout.write(options.json ? toJson(describePlan(plan)) : formatPlan(describePlan(plan)));
  return EXIT.ran;
}

export async function planFor(
  suite: Suite,
  options: EvalOptions,
  given?: ExistingPatches,
): Promise<EvaluationPlan> {
  const [flags, config] = [parseFlags(options), await findConfig(options.config)];
  return planEvaluation({
    suite,
    config,
    executors: executorsFor(flags, suite, config),
    flags,
    fullExecution: options.fullExecution,
    resume: options.resume,
    given,
    pool:
      options.queue === undefined
        ? undefined
        : (await import("@patchproof/queue-bullmq")).queuePool(options.queue),
    defaultAgents: process.env.PATCHPROOF_AGENT?.split(",")
      .map((name) => name.trim())
      .filter(Boolean),
    repos: options.repo,
    tasks: options.task,
    tags: options.tag,
    killSwitch: killSwitch(),
    ...(await wiringFor(suite, config)),
  });
}

/** Runs the plan, prints its report and returns the exit code. */
export async function carryOut(
  plan: EvaluationPlan,
  { json }: EvalOptions,
  signal: AbortSignal,
): Promise<number> {
  // A run mostly starts processes, and each start costs more the more memory this one has.
  setFlagsFromString("--semi-space-growth-factor=1");
  const progress = startProgress(plan.planned);
  const running = runEvaluation(plan, {
    defaultDir: newRunFolder(),
    signal,
    killSwitch,
    onProgress: (event) => {
      // As soon as there is a run, so that it is listed while it goes and after a kill.
      if (plan.out !== undefined) void rememberRun(plan.out);
      progress.show(event);
    },
  });
  const { report, dir } = await running
    .finally(() => progress.stop())
    .catch((error: unknown) => {
      // A file may have set `out`.
      throw isOutOfSpace(error) ? fullDiskError(error, plan.out) : error;
    });
  // A run with no folder does not watch its disks.
  if (dir === undefined)
    checkForFullDisk(
      report.results.map(({ reason }) => reason),
      undefined,
    );
  const { ending, passed } = report.summary;

  if (json) for (const piece of reportAsJson(report)) process.stdout.write(piece);
  else process.stdout.write(formatText(report, { colour: wantsColour(), dir: dir && nameOfRun(dir) }));
  if (dir !== undefined) await announceRun(dir);
  if (dir !== undefined && ending !== "completed" && process.argv[2] === "eval")
    say(`To carry on:\n  ${commandToResume(plan, dir, ending === "over_budget")}`);
  if (ending === "interrupted") return EXIT.interrupted;
  if (ending === "paused") {
    say(
      "patchproof is paused. Run `patchproof unpause`, and check PATCHPROOF_PAUSED and `mode` in your files.",
    );
    return EXIT.paused;
  }
  if (plan.kind === "readiness" && passed > 0)
    say("No agent was started. Add --full-execution or --agent NAME to run them.");
  return printGate(gateRun(report.summary, plan));
}

function commandToResume({ resume, out }: EvaluationPlan, dir: string, overBudget: boolean): string {
  const typed = process.argv.slice(2);
  const isLimit = (word: string, i: number): boolean =>
    /^--max-cost(=|$)/.test(word) || typed[i - 1] === "--max-cost";
  return formatCommand([
    "patchproof",
    ...typed.filter((word, i) => !(overBudget && isLimit(word, i))),
    ...(resume ? [] : ["--resume"]),
    ...(out === undefined ? ["--out", dir] : []),
    ...(overBudget ? ["--max-cost", "MORE"] : []),
  ]);
}
