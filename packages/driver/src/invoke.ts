import { mayStartAgent, type Mode } from "@patchproof/action-mode";
import type { AgentEvent, AttemptLog } from "@patchproof/attempt-log";
import { findSecrets, redact } from "@patchproof/command-runner";
import { describeError } from "@patchproof/errors";
import type { LimitWatch } from "@patchproof/workspace";
import { checkedEvent } from "./checked.js";
import { layFiles } from "./lay-files.js";
import { runWithinLimit } from "./time-limit.js";
import {
  DEFAULT_LIMITS,
  type Driver,
  type DriverResult,
  type DriverTask,
  type Limits,
  type Variant,
} from "./types.js";
import { keptFromGit, watchReads } from "./variants/file-reads.js";

const MAX_WARNINGS = 10;

export interface Invocation {
  readonly driver: Driver;
  readonly task: Omit<DriverTask, "limits"> & { readonly limits?: Partial<Limits> };
  /** Laid into the workspace first, and kept out of the patch. A path that starts with `~/` goes into its HOME. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** Files that are taken out of the workspace first. That too is kept out of the patch. */
  readonly without?: readonly string[];
  /** Files of the repository for which the result is to say whether they were read, as it does for `files`. */
  readonly watched?: readonly string[];
  readonly mode: Mode;
  readonly log: AttemptLog;
  readonly signal?: AbortSignal;
  /** What `limit` gave for the task's workspace. An agent that exceeds a limit stops with `resource_limit`. */
  readonly limitWatch?: LimitWatch;
  readonly outputDir?: string;
  /** Redacted from the log and the output, besides the driver's own. */
  readonly secrets?: readonly string[];
  /** Told of a flaw in the driver that does not spoil its work. The log gets a note too. Default: a process warning. */
  readonly onWarning?: (text: string) => void;
}

/**
 * The one way to run a driver. It starts nothing when the mode forbids it, logs `agent_started`, the
 * agent's events and `agent_stopped`, keeps the time limit, and turns whatever the driver throws into a `crash`.
 * It rejects only when the log cannot be written.
 */
export async function invokeDriver(invocation: Invocation): Promise<DriverResult> {
  const { driver, mode, log, signal } = invocation;
  log.mode = mode;
  if (!mayStartAgent(mode) || signal?.aborted) {
    const summary = `The agent was not started: ${signal?.aborted ? "the attempt was cancelled" : "the mode is paused"}.`;
    log.append({ type: "note", text: summary });
    return { stopReason: "cancelled", summary };
  }
  log.append({ type: "agent_started", driver: driver.name });
  const secrets = [...(driver.secrets?.() ?? []), ...(invocation.secrets ?? [])];
  const result = await runWatched({ ...invocation, secrets });
  const safe = {
    ...result,
    summary: redact(result.summary, [...secrets, ...findSecrets(process.env)]),
  };
  log.append({ ...safe, type: "agent_stopped" });
  return safe;
}

async function runWatched(invocation: Invocation): Promise<DriverResult> {
  const { limitWatch, signal } = invocation;
  if (!limitWatch) return run(invocation);
  const result = await run({
    ...invocation,
    signal: AbortSignal.any([limitWatch.signal, ...(signal ? [signal] : [])]),
  });
  const excess = signal?.aborted ? undefined : await limitWatch.exceeded();
  return excess
    ? { ...result, stopReason: "resource_limit", summary: `The agent ${excess.problem}.`, hint: excess.hint }
    : result;
}

const toldProcess = new Set<string>();

/** Once only, since every attempt of that driver would say the same. */
function warnProcess(text: string): void {
  if (!toldProcess.has(text)) process.emitWarning(text);
  toldProcess.add(text);
}

async function run({
  driver,
  task,
  files = {},
  without = [],
  watched = [],
  log,
  signal = new AbortController().signal,
  outputDir,
  secrets = [],
  onWarning = warnProcess,
}: Invocation): Promise<DriverResult> {
  let removals: Variant[];
  try {
    removals = await layFiles(task.workspace, files, without, signal);
  } catch (error) {
    if (signal.aborted) return { stopReason: "cancelled", summary: describeError(error) };
    return { stopReason: "not_installed", summary: describeError(error), hint: "Check the agent's `files`." };
  }
  const reads = await watchReads(
    task.workspace,
    [...Object.keys(files), ...(await keptFromGit(task.workspace, watched))],
    driver,
  );
  let open = true;
  let firstCallAt: number | undefined;
  const emit = (event: AgentEvent): void => {
    if (event.type === "tool_call") firstCallAt ??= performance.now();
    if (open) log.append(checkedEvent(event, secrets));
  };
  const note = (text: string): void => {
    if (open) log.append({ type: "note", text: redact(text, secrets) });
  };
  const warned = new Set<string>();
  const warn = (raw: string): void => {
    const text = redact(raw, secrets);
    if (!open || warned.has(text) || warned.size >= MAX_WARNINGS) return;
    warned.add(text);
    note(text);
    onWarning(text);
  };
  const limits = { ...DEFAULT_LIMITS, ...task.limits };
  const referencePatch = driver.needsReference ? task.referencePatch : undefined;
  const context = { signal, emit, warn, note, outputDir, secrets };
  const result = await runWithinLimit(driver, { ...task, limits, referencePatch }, context);
  open = false;
  const variants = [...(result.variants ?? []), ...(await reads(firstCallAt)), ...removals];
  return variants.length > 0 ? { ...result, variants } : result;
}
