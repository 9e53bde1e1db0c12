import type { AttemptLog } from "@patchproof/attempt-log";
import { describeError, isCausedBy } from "@patchproof/errors";
import { gradePatch, type GraderOptions } from "@patchproof/grader";
import type { Result } from "@patchproof/report";
import { referenceOf } from "@patchproof/task";
import { fail, type Failure, isFailure, type Verdict } from "@patchproof/verdict";
import type { Patch } from "@patchproof/workspace";
import { footprintOf } from "./footprint.js";
import { changedFiles, flagsOf, hasSecret, networkFlags, precheckPatch, secretsOf } from "./precheck.js";
import { runOf, saveWork } from "./saved/record.js";
import { recoverSaved } from "./saved/recover.js";
import { replay } from "./saved/replay.js";
import type { Attempt } from "./types.js";
import { workInRounds } from "./work/rounds.js";
import type { FinishedWork } from "./work/types.js";

type Findings = Verdict &
  Partial<
    Pick<
      Result,
      | "changedFiles"
      | "footprint"
      | "flags"
      | "agentRun"
      | "evidence"
      | "byVerifier"
      | "tests"
      | "probes"
      | "checks"
    >
  > & {
    patch?: Patch;
  };

interface ObtainedWork extends FinishedWork {
  /** Whether it was all done by an earlier start. */
  readonly wasSaved: boolean;
  readonly holdsSecret: boolean;
}

const NO_REFERENCE = fail(
  "execution_gap",
  "task",
  "The task has no reference patch to apply.",
  "Give the task a `solution`.",
);

/** Their details quote what a probe saw, or the patch. */
const QUOTING = /^(special_cased|test_aware|differs_from_reference|checks_changed)$/;

/** From a task that has its environment and its baseline: agent, patch, checks, verdict. */
export async function runPipeline(attempt: Attempt, log: AttemptLog): Promise<Findings> {
  const { task, agent } = attempt;
  const options = graderOptions(attempt, log);

  const work = await obtainWork(attempt, log, options);
  if (isFailure(work)) return work;
  const facts = {
    changedFiles: changedFiles(work.patch),
    footprint: footprintOf(work.patch, task.prepared),
    agentRun: runOf(agent, work),
  };
  const flags = [
    ...flagsOf(work.patch, task.instructions, work.holdsSecret, work.outputLeftOut),
    ...networkFlags(work.run),
  ];

  const patch = precheckPatch(work, task.instructions);
  if (isFailure(patch))
    return { ...patch, ...facts, flags: [...flags, ...(await gradeForInformation(attempt, work, options))] };

  const grade = await gradeWork(attempt, work, patch, options);
  return { ...grade, ...facts, patch, flags: [...flags, ...(grade.flags ?? [])] };
}

function graderOptions(attempt: Attempt, log: AttemptLog): GraderOptions {
  const { signal, dir, commandTimeoutMs, onWarning, limitBuilds } = attempt;
  return {
    signal,
    commandTimeoutMs,
    onWarning,
    limitBuilds,
    secrets: secretsOf(attempt),
    logDir: dir,
    phase: log.phase.bind(log),
  };
}

/** Lets the agent work and saves what it did, unless that is saved already. */
async function obtainWork(
  attempt: Attempt,
  log: AttemptLog,
  options: GraderOptions,
): Promise<ObtainedWork | Failure> {
  const saved = attempt.useSavedWork ? await recoverSaved(attempt, log) : undefined;
  if (!saved && attempt.agent.driver.needsReference && !referenceOf(attempt.task.prepared))
    return NO_REFERENCE;
  const replayed = saved && (await replay(attempt, saved, log));
  const finished = saved?.unchecked ? undefined : replayed;
  const work = finished ?? (await workInRounds(attempt, log, options, replayed, saved?.holdsSecret));
  if (isFailure(work)) return work;
  const holdsSecret = saved?.holdsSecret === true || hasSecret(work.patch, options.secrets);
  if (!finished) await saveWork(attempt, work, { holdsSecret });
  return { ...work, holdsSecret, wasSaved: finished !== undefined };
}

/** The build and the tests may print a credential that this process does not know, and so cannot redact. Then none of their output is kept. */
async function gradeWork(
  { task }: Attempt,
  work: ObtainedWork,
  patch: Patch,
  options: GraderOptions,
): Promise<Findings> {
  const mayKeepOutput = !work.holdsSecret || hasSecret(patch, options.secrets);
  const logDir = mayKeepOutput ? options.logDir : undefined;
  const grade =
    work.grade ?? (await gradePatch(task.prepared, patch, { ...options, logDir }).catch(unexpected));
  return mayKeepOutput ? grade : withoutOutput(grade);
}

/** Saved work that is refused unseen is graded all the same, to say what its patch alone would have got. */
async function gradeForInformation(
  attempt: Attempt,
  work: ObtainedWork,
  options: GraderOptions,
): Promise<Result["flags"]> {
  if (!work.wasSaved || isFailure(work.patch) || work.patch.changes.length === 0) return [];
  const { category } = await gradeWork(attempt, work, work.patch, options);
  const detail = `its patch alone would have ${category === null ? "passed" : `been ${category}`}`;
  return [{ kind: "graded_for_information", detail }];
}

function withoutOutput({ tests, checks, ...findings }: Findings): Findings {
  const failures = tests?.failures.map(({ id, status }) => ({ id, status })) ?? [];
  return {
    ...findings,
    flags: findings.flags?.map(({ kind, detail }) => ({
      kind,
      detail: QUOTING.test(kind) ? "its details are withheld" : detail,
    })),
    reason: findings.reason.replace(/\n.*/s, ""),
    tests: tests && { ...tests, failures },
    checks: checks?.map((check) => (check.status === "failed" ? { ...check, detail: undefined } : check)),
  };
}

export function unexpected(error: unknown): Findings {
  if (isCausedBy(error, "CONNECTION_LOST")) return fail("clone_setup", "environment", describeError(error));
  return fail(
    "other",
    "harness",
    `Unexpected: ${describeError(error)}`,
    "If the disk is not full, this is a fault in patchproof.",
  );
}
