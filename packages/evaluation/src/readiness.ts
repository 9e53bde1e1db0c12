import { mayStartAgent, type Mode, safestMode } from "@patchproof/action-mode";
import { composeInstructions, type Instructions } from "@patchproof/attempt";
import { filesAt, pathMatcher, readPolicy, stackOf } from "@patchproof/attempt/internal";
import { describeError, isPatchproofError } from "@patchproof/errors";
import { type GradingTask, splitSolution } from "@patchproof/grader";
import { literally } from "@patchproof/grader/internal";
import type { Result } from "@patchproof/report";
import type { Files, Stack } from "@patchproof/stack";
import { findMissingTools, publishedNames } from "@patchproof/stack/internal";
import { fingerprintOf } from "@patchproof/storage";
import type { Policy, Task } from "@patchproof/suite";
import { POLICY_FILE } from "@patchproof/suite/internal";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Repository } from "@patchproof/workspace";
import type { PlannedTask } from "./plan.js";
import { resolveRevisions } from "./revisions.js";

export interface Ready {
  readonly grading: GradingTask;
  readonly instructions: Instructions;
  readonly publishedAs: readonly string[];
  /** Changes with whatever of the task bears on a result. */
  readonly fingerprint: string;
}

export interface Readiness {
  readonly task: PlannedTask;
  /** What is known of the task, for each of its results. */
  readonly facts: Pick<Result, "mode" | "base" | "stack" | "taskFingerprint">;
  readonly outcome: Ready | Failure;
  readonly warnings: readonly string[];
}

interface Notes {
  facts: Readiness["facts"];
  readonly warnings: string[];
}

/** Reads the repository and runs none of its code. Throws only for bad input. */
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

/** An error with a hint comes from the machine or the repository. Any other is ours. */
export function toFailure(error: unknown, context: string): Failure {
  if (describeError(error).startsWith("git apply "))
    return fail("invalid_task", "task", `Its patches do not apply to its base: ${describeError(error)}`);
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
  const { base } = revisions;
  const files = await filesAt(repository, base);

  const policy = await readPolicy(repository, base, files);
  const mode: Mode = isFailure(policy) ? "paused" : safestMode(task.mode, policy.mode ?? "live");
  notes.facts = { mode, base };
  if (isFailure(policy)) return policy;

  const detected = await stackOf(files, { ...policy.commands, ...task.commands, stack: task.stack });
  if (isFailure(detected)) return detected;
  const stack = {
    ...detected,
    testPaths: [...detected.testPaths, ...literally(revisions.testFiles ?? []), ...(task.testPaths ?? [])],
  };
  notes.facts = { mode, base, stack: { name: stack.name, evidence: [...stack.evidence] } };

  const solution =
    revisions.solution === undefined
      ? undefined
      : await splitSolution(repository, base, revisions.solution, stack);
  const grading = {
    repository,
    base,
    stack,
    solution,
    installEnv: task.installEnv,
    installFiles: task.installFiles,
    network: task.network,
    listed: task.imported,
    redTestsAreTheGoal: !task.generic,
  };
  const instructions = composeInstructions({
    prompt: task.prompt,
    criteria: task.criteria,
    commands: stack.usage,
    files: files.paths,
    repositoryNotes: policy.instructions,
    blockedPaths: policy.blockedPaths,
    wantedPaths: policy.wantedPaths,
    hiddenPaths: solution?.hiddenTests.changes.map(({ path }) => path),
  });
  notes.warnings.push(...(await doubts(task, stack, files)));
  const fingerprint = fingerprintOf([
    revisions,
    task.prompt,
    task.criteria,
    task.commands,
    task.stack,
    task.testPaths,
    task.network,
    task.imported?.failToPass,
    task.imported?.passToPass,
  ]);
  notes.facts = { ...notes.facts, taskFingerprint: fingerprint };
  const hosted = /^[^/]+:.*?([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/.exec(task.repo.source)?.slice(1) ?? [];
  const publishedAs = [...(await publishedNames(files)), ...hosted];
  return (
    (await findObstacle(task, grading, policy, files)) ?? { grading, instructions, publishedAs, fingerprint }
  );
}

async function findObstacle(
  task: Task,
  { stack, solution }: GradingTask,
  policy: Policy,
  files: Files,
): Promise<Failure | undefined> {
  if (stack.tests.length === 0 && task.requireTestCommand !== false) {
    return fail(
      "execution_gap",
      "task",
      "There is no test command, so nothing can validate a patch.",
      "Give the task `commands: { test: … }`.",
    );
  }
  const demanded = [
    stack.usage.build ?? "",
    stack.usage.test ?? "",
    ...commandsIn([...(task.criteria ?? []), policy.instructions ?? ""]),
  ];
  const missing = await findMissingTools(demanded, files, stack);
  if (missing.length > 0) {
    const reason = `The instructions demand what the repository does not have. ${missing.join("; ")}.`;
    return fail(
      "harness_assumption",
      "task",
      reason,
      `Correct the task's commands and criteria, or the repository's ${POLICY_FILE}.`,
    );
  }
  if (solution?.reference.changes.length === 0) {
    const reason =
      solution.hiddenTests.changes.length > 0
        ? "The solution changes only tests."
        : "The solution changes nothing.";
    return fail(
      "invalid_task",
      "task",
      reason,
      'Check `base` and `solution`. `testPaths: ["!GLOB"]` marks files as source.',
    );
  }
  const blocked = solution?.reference.changes.map(({ path }) => path).find(pathMatcher(policy.blockedPaths));
  return blocked === undefined
    ? undefined
    : fail("invalid_task", "task", `The solution changes ${blocked}, which the repository blocks.`);
}

async function doubts(task: Task, stack: Stack, files: Files): Promise<string[]> {
  const hint = task.stackHint?.toLowerCase();
  const fits =
    hint === undefined ||
    stack.evidence.some((line) => line.includes(hint)) ||
    (stack.name === "node" && /node|script|^[jt]s$/.test(hint));
  // A prompt may well ask for a script that is not there yet, so this only warns.
  const missing = await findMissingTools(commandsIn([task.prompt]), files, stack);
  return [
    ...(fits ? [] : [`The stack hint is "${hint}", but ${stack.name} was detected.`]),
    ...(stack.tests.length === 0 && task.requireTestCommand === false
      ? ["There is no test command, so no patch can be graded."]
      : []),
    ...missing.map((problem) => `The prompt mentions ${problem}.`),
  ];
}

function commandsIn(texts: readonly string[]): string[] {
  return texts.flatMap((text) =>
    Array.from(text.matchAll(/`([^`\n]+ [^`\n]+)`/g), ([, command = ""]) => command),
  );
}
