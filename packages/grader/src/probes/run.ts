import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { findSecrets, redact } from "@patchproof/command-runner";
import { runCommands } from "@patchproof/environment";
import { type ProbePlan, readRecords, withEndings } from "@patchproof/probes";
import { runTests } from "@patchproof/test-results";
import type { CheckContext } from "../checks/types.js";
import { layProbes } from "./lay.js";
import { type ProbeResult, type Way, WAYS } from "./types.js";

export const PHASE = "probe";
/** A neighbour may send code into an endless loop, which should not cost the time of a whole test run. */
const NARROW_TIMEOUT_MS = 180_000;

export interface RunTerms {
  /** Default: each in turn, until the probes are seen to run. */
  readonly way?: Way;
  /** The keys of the probes to run. Default: all. */
  readonly only?: readonly string[];
  /** How long they took elsewhere. */
  readonly usualMs?: number;
  /** For a run of their own files, where that is not known. */
  readonly timeoutMs?: number;
}

/** Lays the probes into the tests, runs them, and puts the tests back. */
export async function runProbes(
  context: CheckContext,
  plan: ProbePlan,
  terms: RunTerms = {},
): Promise<ProbeResult> {
  let result = await runOneWay(context, plan, terms.way ?? WAYS[0], terms);
  for (const way of terms.way ? [] : WAYS.slice(1))
    if (Object.keys(result.records).length === 0) result = await runOneWay(context, plan, way, terms);
  return result;
}

async function runOneWay(
  context: CheckContext,
  plan: ProbePlan,
  way: Way,
  terms: RunTerms,
): Promise<ProbeResult> {
  const { workspace, task, options } = context;
  const channel = `${workspace.temp}/${randomBytes(8).toString("hex")}`;
  const only =
    terms.only ?? (way === "stand_ins" ? plan.tests.flatMap(({ standIn }) => standIn?.key ?? []) : undefined);
  const known = plan.tests.flatMap(({ name }) => name ?? []);
  const names = way === "narrow" && known.length === plan.tests.length ? known : undefined;
  const laid = await layProbes(context, plan, { channel, only, names });

  const { signal, secrets, logDir, commandTimeoutMs = 600_000 } = options;
  const limit =
    terms.usualMs === undefined ? (terms.timeoutMs ?? NARROW_TIMEOUT_MS) : 30_000 + 10 * terms.usualMs;
  const timeoutMs = way === "narrow" ? Math.min(limit, commandTimeoutMs) : commandTimeoutMs;
  const start = performance.now();
  if (way !== "narrow")
    await runCommands(
      workspace,
      PHASE,
      task.stack.build,
      { ...options, phase: undefined },
      { network: task.network },
    );
  const testsStart = performance.now();
  const run = await runTests(workspace, way === "narrow" ? laid.narrowSteps : task.stack.tests, {
    signal,
    secrets,
    network: task.network,
    timeoutMs,
    logFile: logDir && join(logDir, `${PHASE}.log`),
  });
  const timedOut = performance.now() - testsStart >= timeoutMs;
  signal?.throwIfAborted();
  await laid.putBack();
  // The code under test decides how much is recorded, and too much to read is as good as nothing.
  const recorded = await workspace.readFile(channel).catch(() => undefined);
  const text = redact(recorded?.toString() ?? "", [...(secrets ?? []), ...findSecrets(process.env)]);
  const records = readRecords(text, [workspace.root, workspace.temp, workspace.home]);
  return {
    ...run,
    records: withEndings(plan, { ...run, records }),
    way,
    timedOut,
    durationMs: performance.now() - start,
  };
}
