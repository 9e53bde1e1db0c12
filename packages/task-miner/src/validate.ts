import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describeError } from "@patchproof/errors";
import type { SolutionChecker } from "@patchproof/grader";
import { fail, type Failure, isFailure } from "@patchproof/verdict";
import type { Candidate } from "./candidate.js";
import type { Entry } from "./mining-log.js";
import type { Turns } from "./turns.js";
import type { MineRequest } from "./types.js";

type Validation =
  | ({ readonly kind: "valid" } & Exclude<Awaited<ReturnType<SolutionChecker["check"]>>, Failure>)
  | { readonly kind: "rejected"; readonly rejection: NonNullable<Entry["rejection"]> };

interface Context {
  readonly request: MineRequest;
  readonly checker: SolutionChecker;
  readonly turns: Turns;
  readonly logDir: string;
}

/** Runs the candidate's tests without its fix and with it, and keeps the logs. */
export async function validate(
  id: string,
  candidate: Candidate,
  { request, checker, turns, logDir }: Context,
): Promise<Validation> {
  const { signal, commandTimeoutMs, opening, onActivity } = request;
  const [notes, turn] = [[] as string[], turns.take()];
  const prepared = await checker
    .check(candidate, {
      logDir,
      signal,
      commandTimeoutMs,
      cacheDir: opening?.cacheDir,
      phase: (name, work) => {
        const start = (): ReturnType<typeof work> => {
          if (/^(fetch|install|baseline)/.test(name)) onActivity?.(`${id}: ${name}`);
          return work();
        };
        return turn.run(name, start);
      },
      onWarning: (text) => notes.push(text),
    })
    .catch((error: unknown) => fail("clone_setup", "environment", describeError(error)));
  turn.end();
  await mkdir(logDir, { recursive: true });
  if (notes.length > 0) await writeFile(join(logDir, "warnings.txt"), `${notes.join("\n")}\n`);
  if (!isFailure(prepared)) return { kind: "valid", ...prepared };
  await writeFile(join(logDir, "reason.txt"), `${prepared.reason}\n`);
  return {
    kind: "rejected",
    rejection: {
      kind: cannotRun(prepared) ? "environment" : "not_a_task",
      reason: gistOf(prepared),
      detail: prepared.reason,
      hint:
        prepared.category === "execution_gap" && prepared.blame === "environment" ? prepared.hint : undefined,
    },
  };
}

/** Whether a task was refused because its tests cannot be run here, and not because of what they show. */
function cannotRun({ category, code }: Failure): boolean {
  return category !== "invalid_task" || code === "TESTS_DO_NOT_RUN";
}

/** The part of a reason that many commits have in common. */
function gistOf({ category, reason }: Failure): string {
  const gist =
    category === "clone_setup"
      ? "No workspace could be made"
      : (/^([^.:,\n]|\.(?=\w))*/.exec(reason)?.[0] ?? reason);
  return gist.charAt(0).toLowerCase() + gist.slice(1);
}
