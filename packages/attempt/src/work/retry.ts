import { rename } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AttemptLog } from "@patchproof/attempt-log";
import { type Failure, isFailure } from "@patchproof/verdict";
import type { Attempt } from "../types.js";
import { letAgentWork } from "./start.js";
import type { AgentRun, Round, Work } from "./types.js";

const LONGEST_WAIT_MS = 15 * 60_000;

/** Starts the agent again while its provider fails. It is one attempt, and what every start spent is counted. */
export async function workWithRetries(
  attempt: Attempt,
  log: AttemptLog,
  round: Round,
): Promise<(Work & { retries: number }) | Failure> {
  const { agent, dir, signal } = attempt;
  const { retries = 3, retryDelayMs = 30_000 } = agent;
  let earlier: AgentRun | undefined;
  for (let retry = 0; ; retry++) {
    const start = (): Promise<Work | Failure> => letAgentWork(attempt, log, round);
    const work = await (attempt.throttle?.run(start, signal) ?? start());
    if (isFailure(work)) return work;
    const run = earlier ? withSpending(work.run, earlier) : work.run;
    if (retry >= retries || !["rate_limit", "provider_error"].includes(run.stopReason))
      return { ...work, run, retries: retry };

    earlier = run;
    // Attempts that were refused together should not come back together.
    const waitMs = Math.round(Math.min(retryDelayMs * 2 ** retry, LONGEST_WAIT_MS) * (1 + Math.random() / 4));
    if (run.stopReason === "rate_limit") attempt.throttle?.slowDown(waitMs);
    log.append({
      type: "note",
      text: `${run.stopReason}: starting again in a fresh workspace, in ${waitMs} ms`,
    });
    await log.phase("waiting for the provider", () => sleep(waitMs, undefined, { signal }));
    if (!isFailure(work.patch))
      await rename(
        join(dir, "patch.diff"),
        join(dir, `patch-${round.number > 1 ? `${round.number}-` : ""}before-retry-${retry + 1}.diff`),
      );
  }
}

/** A start that was refused at once may report nothing, which must not wipe out what an earlier one spent or tried. */
export function withSpending(run: AgentRun, earlier: AgentRun): AgentRun {
  const add = <T>(a: T | undefined, b: T | undefined, sum: (a: T, b: T) => T): T | undefined =>
    a && b ? sum(a, b) : (a ?? b);
  const tokens = add(run.tokens, earlier.tokens, (a, b) => ({
    input: a.input + b.input,
    cached: a.cached + b.cached,
    output: a.output + b.output,
  }));
  const cost = add(run.cost, earlier.cost, (a, b) => ({
    usd: a.usd + b.usd,
    estimated: a.estimated || b.estimated,
  }));
  const durationMs = add(run.durationMs, earlier.durationMs, (a, b) => a + b);
  const refusedHosts = add(earlier.refusedHosts, run.refusedHosts, (a, b) => [...new Set([...a, ...b])]);
  const variants = run.variants?.map((variant) => {
    const before = earlier.variants?.find(({ kind, name }) => kind === variant.kind && name === variant.name);
    return before?.uses ? { ...variant, uses: (variant.uses ?? 0) + before.uses } : variant;
  });
  return {
    ...run,
    ...(variants && { variants }),
    durationMs,
    ...(tokens && { tokens }),
    ...(cost && { cost }),
    ...(refusedHosts && { refusedHosts }),
  };
}
