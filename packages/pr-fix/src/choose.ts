import { PatchproofError } from "@patchproof/errors";
import { suggest } from "@patchproof/suite/internal";
import type { Executor } from "@patchproof/workspace";

export interface Choice {
  readonly executors: readonly Executor[];
  readonly named?: string;
  /** Whether the repository has a clone on this machine. */
  readonly registered: boolean;
  readonly remembered?: string;
  /** Absent without a terminal. Undefined when the user declines. */
  readonly ask?: (names: readonly string[]) => Promise<string | undefined>;
}

/** Nothing is cloned unless the user has said how: by name, by registering a project, or when asked. */
export async function chooseExecutor({
  executors,
  named,
  registered,
  remembered,
  ask,
}: Choice): Promise<Executor> {
  const names = executors.map(({ name }) => name);
  const wanted = named ?? (registered ? "worktree" : (remembered ?? (await ask?.(names))));
  const executor = executors.find(({ name }) => name === wanted);
  if (executor) return executor;
  throw wanted === undefined
    ? new PatchproofError("NO_EXECUTOR", "The repository has no clone here, and nothing is cloned unasked.", {
        hint: `Add --executor with one of: ${names.join(", ")}.`,
        badInput: true,
      })
    : new PatchproofError("UNKNOWN_EXECUTOR", `There is no executor named "${wanted}".`, {
        hint: suggest(wanted, names, "executors"),
        badInput: true,
      });
}
