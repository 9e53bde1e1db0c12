import type { Result } from "./records.js";
import type { Run } from "./run-folder.js";

/** One agent in one run. */
export interface Side {
  readonly label: string;
  readonly agent: string;
  readonly driver: string;
  readonly run: Run;
  readonly results: readonly Result[];
}

/** What, besides the agents' own doing, could make the two sides differ. */
export function differencesBetween(a: Side, b: Side): string[] {
  return [...(a.run === b.run ? [] : taskDifferences(a.run, b.run)), ...versionDifferences(a, b)];
}

function taskDifferences(a: Run, b: Run): string[] {
  const [first, second] = [tasksOf(a), tasksOf(b)];
  const all = [...new Set([...first.keys(), ...second.keys()])];
  const alone = all.filter((id) => !first.has(id) || !second.has(id));
  const changed = all.filter((id) => first.get(id) && second.get(id) && first.get(id) !== second.get(id));
  return [
    ...(alone.length > 0 ? [`Tasks that only one run has are left out: ${listed(alone)}.`] : []),
    ...(changed.length > 0
      ? [`Tasks differ between the runs in their commits, prompt or commands: ${listed(changed)}.`]
      : []),
  ];
}

function tasksOf({ info, results }: Run): Map<string, string | undefined> {
  const tasks = new Map<string, string | undefined>(info.tasks.map(({ id }) => [id, undefined]));
  for (const { taskId, taskFingerprint } of results) if (taskFingerprint) tasks.set(taskId, taskFingerprint);
  return tasks;
}

function versionDifferences(a: Side, b: Side): string[] {
  const seen = ({ results }: Side, key: "programVersion" | "model"): string[] =>
    [...new Set(results.flatMap(({ agentRun }) => agentRun?.[key] ?? []))].sort();
  const differ = (key: "programVersion" | "model", what: string): string[] => {
    const [first, second] = [listed(seen(a, key)), listed(seen(b, key))];
    return first && second && first !== second
      ? [`${what} differ: ${a.label} has ${first}, and ${b.label} has ${second}.`]
      : [];
  };
  return [
    ...[a, b]
      .filter((side) => seen(side, "programVersion").length > 1)
      .map(
        (side) => `${side.label} ran with several program versions: ${listed(seen(side, "programVersion"))}.`,
      ),
    ...(a.driver === b.driver ? differ("programVersion", "Program versions") : []),
    ...(a.agent === b.agent ? differ("model", "Models") : []),
  ];
}

function listed(names: readonly string[]): string {
  return names.slice(0, 5).join(", ") + (names.length > 5 ? ` and ${names.length - 5} more` : "");
}
