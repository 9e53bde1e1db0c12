import type { FullTask, Remedy } from "./types.js";

/** The notes of the remedies that the latest install of each repository needed. */
const latest = new WeakMap<FullTask["repository"], readonly string[]>();

export function noteRemedies({ repository }: FullTask, remedies: readonly Remedy[]): void {
  latest.set(
    repository,
    remedies.map(({ note }) => note),
  );
}

/**
 * Neighbouring commits mostly fail to install in the same way, so these remedies are worth trying before the plain
 * install has failed. They are only those whose own steps show whether they were needed.
 */
export function recurringRemedies({ repository, stack }: FullTask): Remedy[] {
  return stack.remedies.filter(({ note, after }) => after && latest.get(repository)?.includes(note));
}
