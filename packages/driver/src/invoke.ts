import { mayStartAgent, type Mode } from "@patchproof/action-mode";
import type { AgentEvent, AttemptLog } from "@patchproof/attempt-log";
import { findSecrets, redact, succeeded } from "@patchproof/command-runner";
import { describeError } from "@patchproof/errors";
import type { Workspace } from "@patchproof/workspace";
import { checkedEvent, checkedResult } from "./checked.js";
import { DEFAULT_LIMITS, type Driver, type DriverResult, type DriverTask, type Limits } from "./types.js";

// A driver stops its program at the time limit. This is for one that does not.
const OVERTIME_MS = 10_000;
const LONGEST_DELAY_MS = 2 ** 31 - 1;

export interface Invocation {
  readonly driver: Driver;
  readonly task: Omit<DriverTask, "limits"> & { readonly limits?: Partial<Limits> };
  /** Laid into the workspace first, and kept out of the patch. A path that starts with `~/` goes into its HOME. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  readonly mode: Mode;
  readonly log: AttemptLog;
  readonly signal?: AbortSignal;
  readonly outputDir?: string;
  /** Redacted from the log and the output, besides the driver's own. */
  readonly secrets?: readonly string[];
}

/**
 * The one way to run a driver. It starts nothing when the mode forbids it, logs `agent_started`, the
 * agent's events and `agent_stopped`, and turns whatever the driver throws into a `crash`.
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
  const result = await runWithinLimit({ ...invocation, secrets });
  const safe = {
    ...result,
    summary: redact(result.summary, [...secrets, ...findSecrets(process.env)]),
  };
  log.append({ ...safe, type: "agent_stopped" });
  return safe;
}

async function runWithinLimit({
  driver,
  task,
  files = {},
  log,
  signal,
  outputDir,
  secrets = [],
}: Invocation): Promise<DriverResult> {
  const limits = { ...DEFAULT_LIMITS, ...task.limits };
  const referencePatch = driver.needsReference ? task.referencePatch : undefined;
  const overtime = new AbortController();
  const timer = setTimeout(
    () => overtime.abort(),
    Math.min(limits.timeoutMs + OVERTIME_MS, LONGEST_DELAY_MS),
  );
  const stop = signal ? AbortSignal.any([signal, overtime.signal]) : overtime.signal;
  let open = true;
  const emit = (event: AgentEvent): void => {
    if (open) log.append(checkedEvent(event, secrets));
  };
  let result: DriverResult;
  try {
    await layFiles(task.workspace, files);
    const context = { signal: stop, emit, outputDir, secrets };
    result = checkedResult(await driver.run({ ...task, limits, referencePatch }, context));
  } catch (error) {
    result = { stopReason: stop.aborted ? "cancelled" : "crash", summary: describeError(error) };
  } finally {
    open = false;
    clearTimeout(timer);
  }
  if (!overtime.signal.aborted || signal?.aborted) return result;
  return {
    ...result,
    stopReason: "time_limit",
    summary: `The agent timed out after ${limits.timeoutMs / 1000} s.`,
  };
}

async function layFiles(workspace: Workspace, files: NonNullable<Invocation["files"]>): Promise<void> {
  for (const path of Object.keys(files)) {
    if (succeeded(await workspace.exec(["/bin/sh", "-c", 'test -d "$1"', "sh", path])))
      throw new Error(`The agent's file ${path} is a folder here.`);
  }
  for (const [path, content] of Object.entries(files))
    await workspace.writeFile(
      path.replace(/^~\//, () => `${workspace.home}/`),
      content,
    );
  const inCheckout = Object.keys(files).filter((path) => !path.startsWith("~/"));
  if (inCheckout.length === 0) return;
  await workspace.exclude(inCheckout);
  // Or the agent would find a tracked one modified, and might revert it. Git refuses the untracked ones, which is fine.
  for (const path of inCheckout) await workspace.exec(["git", "update-index", "--skip-worktree", "--", path]);
}
