import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Agent, consultAgent } from "@patchproof/attempt";
import { enterImage } from "@patchproof/environment";
import { readRun, type Result } from "@patchproof/report";
import { referenceOf } from "@patchproof/task";
import { fenced, plural } from "@patchproof/text";
import { isFailure } from "@patchproof/verdict";
import { eachTask, type ResolvedTask } from "./each-task.js";
import { amendRun } from "./recorder.js";
import type { EvaluationPlan } from "./types.js";

const MOST_SHOWN = 60_000;

export interface ReviewOptions {
  readonly agent: Agent;
  /** No further review starts once this many US dollars are spent. Default 10. */
  readonly maxCost?: number;
  readonly signal?: AbortSignal;
  /** Told of each result once its review is stored. */
  readonly onReview?: (result: Result) => void;
}

export interface Reviewed {
  readonly reviewed: number;
  /** Patches that passed, and still have no review. */
  readonly left: number;
  /** In US dollars, as far as the agent reported it. */
  readonly cost: number;
  readonly warnings: readonly string[];
}

/**
 * Has an agent review the patches that passed in a stored run, and have no review yet. Its advice is kept with each
 * result, and changes no verdict. `plan` is made from what `fromRun` gives for that folder.
 */
export function reviewRun(dir: string, plan: EvaluationPlan, options: ReviewOptions): Promise<Reviewed> {
  const { agent, maxCost = 10, signal, onReview } = options;
  return amendRun(dir, async (amend) => {
    const passed = (await readRun(dir)).results.filter(
      ({ passed, review, folder }) => passed && !review && folder,
    );
    const open = passed.filter(({ flags }) => !flags.some(({ kind }) => kind === "secret_in_patch"));
    const warnings =
      open.length < passed.length
        ? [`Not reviewed, for holding a credential: ${plural(passed.length - open.length, "attempt")}.`]
        : [];
    let [reviewed, cost] = [0, 0];
    const done = (...more: string[]): Reviewed => ({
      reviewed,
      left: passed.length - reviewed,
      cost,
      warnings: [...warnings, ...more],
    });

    for await (const subject of eachTask(plan, { signal, hidden: [resolve(dir)] })) {
      const own = open.filter(({ taskId }) => taskId === subject.id);
      if (own.length === 0) continue;
      const { task } = subject;
      const repository = isFailure(task) ? task : await enterImage(task);
      if (isFailure(repository) || isFailure(task)) {
        warnings.push(`${subject.id}: ${isFailure(repository) ? repository.reason : ""}`);
        continue;
      }
      for (const result of own) {
        if (cost >= maxCost)
          return done(`No further review was started, since $${cost.toFixed(2)} of $${maxCost} was spent.`);
        const folder = join(dir, result.folder ?? "");
        const text = questionFor(
          subject,
          await readFile(join(folder, "patch.diff")),
          referenceOf(task)?.bytes,
        );
        const answer = await consultAgent({
          agent,
          repository,
          commit: task.base,
          text,
          signal,
          dir: join(folder, `review-${Date.now()}`),
        });
        cost += answer.usd ?? 0;
        if (answer.kind === "failed") {
          warnings.push(
            `${agent.name} gave no review of ${subject.id}. ${answer.reason} ${answer.hint ?? ""}`.trim(),
          );
          if (answer.isLasting) return done();
          continue;
        }
        if (answer.usd === undefined && reviewed === 0)
          warnings.push(`${agent.name} reports no cost, so no limit on spending holds for it.`);
        const amended = { ...result, review: { by: agent.name, text: answer.text, usd: answer.usd } };
        amend(amended);
        onReview?.(amended);
        reviewed++;
      }
    }
    return done();
  });
}

/** It does not say who wrote the patch, since a model may favour its own. */
function questionFor(
  { prompt, criteria = [] }: ResolvedTask,
  patch: Buffer,
  reference: Buffer | undefined,
): string {
  const shown = (bytes: Buffer): string =>
    fenced(
      bytes.toString("utf8", 0, MOST_SHOWN) + (bytes.length > MOST_SHOWN ? "\n[the rest is left out]" : ""),
      "diff",
    );
  return [
    `The current folder holds a repository before this task was done:\n\n${fenced(prompt)}`,
    ...(criteria.length > 0
      ? [`Its criteria are:\n\n${fenced(criteria.map((each) => `- ${each}`).join("\n"))}`]
      : []),
    `This patch does it, and passes the tests:\n\n${shown(patch)}`,
    ...(reference
      ? [`The project's own solution is below. Another way can be just as good.\n\n${shown(reference)}`]
      : []),
    "Review the patch as a maintainer would. Start with one sentence on whether you would merge it. Then say for each criterion whether it is met, and list any behaviour that it gets wrong or leaves out, and any change that the task did not need. Use at most 200 words.",
  ].join("\n\n");
}
