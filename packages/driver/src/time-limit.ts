import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError } from "@patchproof/errors";
import { checkedResult } from "./checked.js";
import { LentWorkspace } from "./lent-workspace.js";
import type { Driver, DriverContext, DriverResult, DriverTask, StopReason } from "./types.js";

/** For a driver that keeps the limit itself: its clock starts with its program, a little later than ours. */
const OVERTIME_MS = 10_000;
/** How long a driver that was told to stop is waited for. One with a program has that to end, and its usage to read. */
const GRACE_MS = { program: 30_000, other: 3000 };
const LONGEST_DELAY_MS = 2 ** 31 - 1;
/** These say why the time ran out. */
const PROVIDERS: readonly StopReason[] = ["authentication", "rate_limit", "provider_error"];

/** Resolves soon after the time limit or a cancellation, whatever the driver does, and never rejects. */
export async function runWithinLimit(
  driver: Driver,
  task: DriverTask,
  context: Required<Pick<DriverContext, "warn">> & DriverContext,
): Promise<DriverResult> {
  const { timeoutMs } = task.limits;
  const summary = `The agent timed out after ${timeoutMs / 1000} s.`;
  const lent = new LentWorkspace(task.workspace);
  const [deadline, over] = [new AbortController(), new AbortController()];
  const signal = AbortSignal.any([context.signal, deadline.signal]);
  const timer = setTimeout(
    () => {
      if (signal.aborted) return;
      lent.endCommands();
      deadline.abort(new DOMException(summary, "TimeoutError"));
    },
    Math.min(timeoutMs + (driver.keepsTimeLimit ? OVERTIME_MS : 0), LONGEST_DELAY_MS),
  );

  async function giveUp(): Promise<DriverResult> {
    if (!signal.aborted) await once(signal, "abort", { signal: over.signal });
    await sleep(GRACE_MS[driver.keepsTimeLimit ? "program" : "other"], undefined, { signal: over.signal });
    context.warn(
      `The driver ${driver.name} did not return when its \`signal\` was aborted, and was cut off.`,
    );
    return { stopReason: "cancelled", summary: "The agent was cancelled." };
  }

  let result: DriverResult;
  try {
    const running = driver.run({ ...task, workspace: lent.workspace }, { ...context, signal });
    result = checkedResult(await Promise.race([running, giveUp()]), context.warn);
  } catch (error) {
    result = { stopReason: signal.aborted ? "cancelled" : "crash", summary: describeError(error) };
  } finally {
    clearTimeout(timer);
    over.abort();
  }
  if (signal.aborted) await lent.takeBack();
  if (!deadline.signal.aborted || context.signal.aborted || PROVIDERS.includes(result.stopReason))
    return result;
  return { ...result, stopReason: "time_limit", summary };
}
