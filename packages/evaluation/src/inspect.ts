import type { Files, Stack } from "@patchproof/stack";
import { findMissingTools, publishedNames } from "@patchproof/stack/internal";
import { POLICY_FILE, type Task } from "@patchproof/suite";
import { noTestCommand, pathMatcher, type TaskPlan } from "@patchproof/task";
import { fail, type Failure } from "@patchproof/verdict";

/** What makes a resolved task useless, and can be seen without running anything. */
export async function findObstacle(task: Task, plan: TaskPlan, files: Files): Promise<Failure | undefined> {
  const { stack, solution, guidance } = plan;
  if (stack.tests.length === 0 && task.requireTestCommand !== false) return noTestCommand(plan);
  const demanded = [
    stack.usage.build ?? "",
    stack.usage.test ?? "",
    ...commandsIn([...(task.criteria ?? []), guidance.repositoryNotes ?? ""]),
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
  if (plan.withoutReference && solution?.testFiles.length === 0)
    return fail(
      "invalid_task",
      "task",
      "The base has its `tests` already.",
      "Name a `base` from before them.",
    );
  if (solution?.reference.changes.length === 0 && !plan.withoutReference) {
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
  const blocked = solution?.reference.changes
    .map(({ path }) => path)
    .find(pathMatcher(guidance.blockedPaths));
  return blocked === undefined
    ? undefined
    : fail("invalid_task", "task", `The solution changes ${blocked}, which the repository blocks.`);
}

/** Warnings about a task that may run all the same. */
export async function findDoubts(task: Task, stack: Stack, files: Files): Promise<string[]> {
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

/** The names under which the project is published or hosted. */
export async function projectNames({ repo }: Task, files: Files): Promise<string[]> {
  const hosted = /^[^/]+:.*?([\w.-]+\/[\w.-]+?)(?:\.git)?\/*$/.exec(repo.source)?.slice(1) ?? [];
  return [...(await publishedNames(files)), ...hosted];
}
