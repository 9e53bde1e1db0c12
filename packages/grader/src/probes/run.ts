import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { findSecrets, redact } from "@patchproof/command-runner";
import { runCommands } from "@patchproof/environment";
import { type ProbePlan, readRecords, withEndings } from "@patchproof/probes";
import { referenceOf } from "@patchproof/task";
import { narrowSteps, runTests } from "@patchproof/test-results";
import type { CheckContext } from "../checks/types.js";
import { filesOf, layProbes } from "./lay.js";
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
  const names = way === "narrow" ? namesOf(plan, referenceOf(task) !== undefined) : undefined;
  const putBack = await layProbes(context, plan, { channel, only, names });

  const { signal, secrets, logDir, commandTimeoutMs = 600_000 } = options;
  const steps = narrowSteps(task.stack.tests, { files: filesOf(plan), names });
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
  const run = await runTests(workspace, way === "narrow" ? steps : task.stack.tests, {
    signal,
    secrets,
    network: task.network,
    timeoutMs,
    logFile: logDir && join(logDir, `${PHASE}.log`),
  });
  const timedOut = performance.now() - testsStart >= timeoutMs;
  signal?.throwIfAborted();
  await putBack();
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

/**
 * The names by which the probed tests run without the others, where all are known. JavaScript tests often build on
 * earlier ones, and only a reference can tell that from a patch that does.
 */
function namesOf({ tests }: ProbePlan, hasReference: boolean): string[] | undefined {
  const names = tests.flatMap(({ name, file }) =>
    hasReference || /\.(py|go)$/.test(file) ? (name ?? []) : [],
  );
  return names.length === tests.length ? names : undefined;
}
