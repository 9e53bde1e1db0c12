import { mayStartAgent } from "@patchproof/action-mode";
import { composeInstructions, type Instructions } from "@patchproof/attempt";
import { surveyNeeds } from "@patchproof/environment";
import { describeError, isPatchproofError } from "@patchproof/errors";
import type { Result } from "@patchproof/report";
import { fingerprintOf } from "@patchproof/storage";
import { environmentKeysOf } from "@patchproof/suite";
import { filesAt, type GradingTask, resolveTask } from "@patchproof/task";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Repository } from "@patchproof/workspace";
import { areTestsInSight } from "./given-tests.js";
import { findDoubts, findObstacle, projectNames } from "./inspect.js";
import type { PlannedTask } from "./plan.js";
import { resolveRevisions } from "./revisions.js";

export interface Ready {
  readonly grading: GradingTask;
  readonly instructions: Instructions;
  readonly publishedAs: readonly string[];
  /** The solution's commit, without the task's `tests`. */
  readonly solution?: string;
  /** Changes with whatever of the task bears on a result. */
  readonly fingerprint: string;
}

export interface Readiness {
  readonly task: PlannedTask;
  /** What is known of the task, for each of its results. */
  readonly facts: Pick<Result, "mode" | "base" | "stack" | "taskFingerprint" | "needs">;
  readonly outcome: Ready | Failure;
  readonly warnings: readonly string[];
}

interface Notes {
  facts: Readiness["facts"];
  readonly warnings: string[];
}

/** Reads the repository and runs none of its code, unless the task's files are in an image. Throws only for bad input. */
export async function checkReadiness(task: PlannedTask, open: () => Promise<Repository>): Promise<Readiness> {
  const notes: Notes = { facts: { mode: task.mode }, warnings: [] };
  const outcome = mayStartAgent(task.mode)
    ? await inspect(task, open, notes).catch((error: unknown) => {
        if (isPatchproofError(error) && error.badInput) throw error;
        return toFailure(error, `Cannot read ${task.repo.name}`);
      })
    : fail(
        "execution_gap",
        "task",
        "The settings pause this repository.",
        "See `repositories` in the suite and in patchproof.yaml.",
      );
  return { task, outcome, ...notes };
}

/** With how things stand with each need on the machine. A run learns that by trying, and on the machine that does the work. */
export async function withSurvey(readiness: Readiness): Promise<Readiness> {
  const { outcome, facts, warnings } = readiness;
  if (isFailure(outcome) || !outcome.grading.needs) return readiness;
  const survey = await surveyNeeds(outcome.grading);
  return {
    ...readiness,
    outcome: survey.failure ?? outcome,
    facts: { ...facts, needs: [...survey.needs] },
    warnings: [...warnings, ...survey.warnings],
  };
}

/** An error with a hint comes from the machine or the repository. Any other is ours. */
export function toFailure(error: unknown, context: string): Failure {
  if (isPatchproofError(error))
    return fail("clone_setup", "environment", `${context}: ${error.message}`, error.hint);
  return fail("other", "harness", `${context}: ${describeError(error)}`);
}

async function inspect(
  task: PlannedTask,
  open: () => Promise<Repository>,
  notes: Notes,
): Promise<Ready | Failure> {
  const repository = await open();
  const revisions = await resolveRevisions(task, repository);
  if (isFailure(revisions)) return revisions;
  const { commands, stack, testPaths, installEnv, installFiles, network, prompt, criteria, imported } = task;
  const keys = environmentKeysOf(task);
  const { named, ...commits } = revisions;
  const plan = await resolveTask(repository, {
    ...commits,
    ...keys,
    prebuilt: task.prebuilt,
    firstRules: task.firstRules,
    commands,
    stack,
    testPaths,
    installEnv,
    installFiles,
    network,
    listed: imported,
    redTestsAreTheGoal: !task.generic,
  });
  notes.facts = {
    mode: isFailure(plan) && plan.code === "PAUSED" ? "paused" : task.mode,
    base: revisions.base,
  };
  if (isFailure(plan)) return plan;

  const fingerprint = fingerprintOf([
    // An image or a solve.sh may write the time, so their commits can differ from one run to the next.
    task.prebuilt?.harbor?.digest ?? revisions,
    prompt,
    criteria,
    commands,
    stack,
    testPaths,
    network,
    imported?.failToPass,
    imported?.passToPass,
    ...Object.entries(keys),
    ...(plan.image?.prebuilt && !task.prebuilt?.harbor ? [task.prebuilt] : []),
  ]);
  notes.facts = {
    ...notes.facts,
    stack: { name: plan.stack.name, evidence: [...plan.stack.evidence] },
    taskFingerprint: fingerprint,
  };
  const files = await filesAt(repository, plan.base);
  notes.warnings.push(...(await findDoubts(task, plan.stack, files)), ...(plan.needs?.leftOut ?? []));
  if (
    task.tests &&
    plan.solution &&
    (await areTestsInSight(repository, plan.base, plan.solution.hiddenTests.bytes))
  )
    notes.warnings.push(
      "Its `tests` are committed at another path, so agents can read them. Keep them out of the repository.",
    );
  const { guidance, ...settled } = plan;
  return (
    (await findObstacle(task, plan, files)) ?? {
      grading: { ...settled, repository },
      instructions: composeInstructions({ ...guidance, prompt, criteria }),
      solution: task.tests ? named : revisions.solution,
      publishedAs: await projectNames(task, files),
      fingerprint,
    }
  );
}
