import { PatchproofError, type Position } from "@patchproof/errors";
import { suggest } from "@patchproof/text";
import type { Executor } from "./types/executor.js";

/** With no name, the first. `position` is where a file names it. */
export function findExecutor(executors: readonly Executor[], wanted?: string, position?: Position): Executor {
  const executor = executors.find(({ name }) => name === (wanted ?? name));
  if (executor) return executor;
  const names = executors.map(({ name }) => name);
  throw new PatchproofError("UNKNOWN_EXECUTOR", `There is no executor named "${wanted ?? ""}".`, {
    hint: suggest(wanted ?? "", names, "executors"),
    position,
    badInput: true,
  });
}
