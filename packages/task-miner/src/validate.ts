import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describeError } from "@patchproof/errors";
import type { IssueReader } from "@patchproof/forge";
import { prepareTask } from "@patchproof/grader";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Candidate } from "./candidate.js";
import { review } from "./fairness.js";
import type { Entry } from "./mining-log.js";
import { promptFor } from "./prompt.js";
import type { MineRequest } from "./types.js";

/** Takes the candidate's baseline, exactly as an evaluation will, and writes its prompt. */
export async function validate(
  identity: { id: string; repo: string },
  candidate: Candidate,
  messages: readonly string[],
  { request, read, logDir }: { request: MineRequest; read: IssueReader | undefined; logDir: string },
): Promise<Pick<Entry, "rejection" | "task">> {
  const { signal, commandTimeoutMs, opening, commands, testPaths, installEnv, installFiles } = request;
  const prepared = await prepareTask(candidate, {
    logDir,
    signal,
    commandTimeoutMs,
    cacheDir: opening?.cacheDir,
  }).catch((error: unknown) => fail("clone_setup", "environment", describeError(error)));
  if (isFailure(prepared)) {
    await mkdir(logDir, { recursive: true });
    await writeFile(join(logDir, "reason.txt"), `${prepared.reason}\n`);
    return {
      rejection: {
        kind: cannotRun(prepared) ? "environment" : "not_a_task",
        reason: gistOf(prepared),
        detail: prepared.reason,
      },
    };
  }
  await prepared.dispose();
  const { prompt, flags } = await review(
    await promptFor(messages, {
      read,
      isCommit: async (word) => (await candidate.repository.resolve(word)) !== undefined,
    }),
    candidate,
    prepared.baseline.failToPass.length === 0,
  );
  const given = Object.entries({ commands, testPaths, installEnv, installFiles, flags }).filter(
    ([, value]) => Object.keys(value ?? {}).length > 0,
  );
  return { task: { ...identity, solution: candidate.solution.commit, prompt, ...Object.fromEntries(given) } };
}

/** Whether a task was refused because its tests cannot be run here, and not because of what they show. */
function cannotRun({ category, code }: Failure): boolean {
  return category !== "invalid_task" || code === "TESTS_DO_NOT_RUN";
}

/** The part of a reason that many commits have in common. */
function gistOf({ category, reason }: Failure): string {
  const gist =
    category === "clone_setup" ? "No workspace could be made" : (/^[^.:,\n]*/.exec(reason)?.[0] ?? reason);
  return gist.charAt(0).toLowerCase() + gist.slice(1);
}
