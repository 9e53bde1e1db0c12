import type { Result } from "@patchproof/report";
import type { Failure, Verdict } from "@patchproof/verdict";
import type { Readiness } from "./readiness.js";

/** The result of a task that no agent worked on. */
export function resultOf(
  { task, facts }: Pick<Readiness, "task" | "facts">,
  verdict: Verdict,
  agentTrial?: { readonly agent: { readonly name: string }; readonly trial: number },
): Result {
  const identity = {
    taskId: task.id,
    repo: task.repo.name,
    agent: agentTrial?.agent.name ?? null,
    trial: agentTrial?.trial ?? null,
  };
  const { code, ...stored }: Verdict & Pick<Failure, "code"> = verdict;
  return { ...identity, ...facts, ...stored, changedFiles: [], flags: taskFlags(task.flags) };
}

export function taskFlags(flags: readonly string[] = []): Result["flags"] {
  return flags.map((detail) => ({ kind: "task_flagged", detail: `the task: ${detail}` }));
}
