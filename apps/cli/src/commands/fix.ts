import { join } from "node:path";
import { isPatchproofError, PatchproofError } from "@patchproof/errors";
import {
  approve,
  type Delivery,
  describeFix,
  type FixOptions,
  listHeld,
  planFix,
  runFix,
  type Subject,
} from "@patchproof/pr-fix";
import { chooseExecutor } from "@patchproof/pr-fix/internal";
import { plainText } from "@patchproof/report/internal";
import { loadConfig } from "@patchproof/suite";
import { parseFlags } from "@patchproof/suite/internal";
import { askForExecutor, hasTerminal, rememberedExecutor } from "../ask.js";
import { EXIT } from "../exit-codes.js";
import { formatFix, formatPatch } from "../fix-text.js";
import { home, killSwitch, newRunFolder } from "../home.js";
import { interruptible } from "../interrupt.js";
import { announceRun } from "../page.js";
import { printError, say, toJson } from "../print.js";
import { executorsFor, registry, wiringFor } from "../wiring.js";

export interface FixFlags extends Record<string, unknown> {
  readonly repo?: string;
  readonly branch?: string;
  readonly target?: string;
  readonly prompt?: string;
  readonly live?: boolean;
  readonly plan?: boolean;
  readonly json?: boolean;
  readonly config?: string;
  readonly show?: boolean;
  readonly reject?: boolean;
}

const heldDir = join(home(), "held");
const surroundings = (signal: AbortSignal, dir = newRunFolder()): FixOptions => ({
  dir,
  heldDir,
  signal,
  killSwitch,
});

export async function fix(pullRequest: string | undefined, options: FixFlags): Promise<number> {
  const flags = parseFlags(options);
  // Never ./patchproof.yaml unasked: this folder may be the pull request's own checkout.
  const config = options.config === undefined ? undefined : await loadConfig(options.config);
  const executors = executorsFor(flags, config);
  const plan = await planFix({
    ...(await wiringFor(config)),
    baseDir: home(),
    subject: subjectOf(pullRequest, options),
    prompt: options.prompt,
    live: options.live,
    flags,
    config,
    defaultAgent: process.env.PATCHPROOF_AGENT?.trim(),
    killSwitch: killSwitch(),
    executor: async (url) =>
      chooseExecutor({
        executors,
        named: flags.executor ?? config?.settings.executor,
        registered: url.startsWith("/") || (await registry.find(url)) !== undefined,
        remembered: await rememberedExecutor(),
        ask: hasTerminal() ? askForExecutor : undefined,
      }),
  });
  if (options.plan)
    return describeFix(plan).then((description) => printPlan(description, options), refusedAccess);

  const onActivity = (activity: string): unknown =>
    /^(clone|install|baseline|agent|test|waiting)/.test(activity) && say(`[${plan.mode}] ${activity}`);
  const outcome = await interruptible((signal) =>
    runFix(plan, { ...surroundings(signal, plan.settings.out), onActivity }),
  );
  process.stdout.write(options.json ? toJson(outcome) : formatFix(outcome));
  const { status, delivery, dir } = outcome;
  if (dir !== undefined) await announceRun(dir);
  if (status === "interrupted") return EXIT.interrupted;
  return status === "unproven" || status === "failed" ? EXIT.gateFailed : exitCodeOf(delivery);
}

function subjectOf(pullRequest: string | undefined, { repo, branch, target }: FixFlags): Subject {
  if (pullRequest !== undefined && (repo ?? branch ?? target) === undefined) return { pullRequest };
  if (pullRequest === undefined && repo !== undefined && branch !== undefined)
    return { repo, branch, target };
  throw new PatchproofError("BAD_SUBJECT", "Name either a pull request, or a repository and a branch.", {
    hint: "`patchproof fix URL`, or `patchproof fix --repo URL --branch NAME`.",
    badInput: true,
  });
}

function printPlan(plan: Awaited<ReturnType<typeof describeFix>>, { json }: FixFlags): number {
  const lines = [
    `Plan: fix ${plan.subject}, mode ${plan.mode}, autonomy ${plan.autonomy}`,
    ...plan.steps.map(({ mode, step }, i) => `  ${i + 1}. [${mode}] ${step}`),
    "Nothing was started.",
  ];
  process.stdout.write(json ? toJson(plan) : `${plainText(lines.join("\n"))}\n`);
  return EXIT.ran;
}

/** A host that says no is not a fault of ours. */
function refusedAccess(error: unknown): number {
  const code = printError(error);
  return isPatchproofError(error) && !error.badInput ? EXIT.gateFailed : code;
}

function exitCodeOf({ kind }: Delivery): number {
  return kind === "paused" ? EXIT.paused : kind === "failed" ? EXIT.gateFailed : EXIT.ran;
}

export async function approveHeld(id: string | undefined, options: FixFlags): Promise<number> {
  if (id === undefined || options.show) {
    const all = (await listHeld(heldDir)).filter((held) => held.id === (id ?? held.id));
    const lines = all.map(({ id: name, subject, action, reason, patch }) => {
      const head = plainText(`${name}  ${action}  ${Object.values(subject).join(" ")}\n  ${reason}\n`);
      return options.show ? `${head}\n${formatPatch(Buffer.from(patch, "base64"))}` : head;
    });
    process.stdout.write(
      options.json ? toJson({ held: all }) : lines.join("") || "No such patch waits for approval.\n",
    );
    return id !== undefined && all.length === 0 ? EXIT.badInput : EXIT.ran;
  }
  const flags = parseFlags(options);
  const config = options.config === undefined ? undefined : await loadConfig(options.config);
  const executor = (name: string): ReturnType<typeof chooseExecutor> =>
    chooseExecutor({
      executors: executorsFor(flags, config),
      named: flags.executor ?? name,
      registered: false,
    });
  const delivery = await interruptible((signal) =>
    approve(id, { ...surroundings(signal), config, executor, reject: options.reject }),
  );
  process.stdout.write(options.json ? toJson({ delivery }) : `${plainText(delivery.reason)}\n`);
  if (delivery.kind === "failed") say(`hint: ${delivery.failure.hint}`);
  return exitCodeOf(delivery);
}
