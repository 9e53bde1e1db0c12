import { PatchproofError } from "@patchproof/errors";
import { readRun, type Run, withoutFlagged, withTasks } from "@patchproof/report";
import { suggest } from "@patchproof/text";
import { findRun, newestRun } from "./home.js";
import { say } from "./print.js";

/** It is named, since a run that went to an --out folder may be newer. */
export function lastRun(): string {
  const name = newestRun();
  if (name === undefined)
    throw new PatchproofError("NOT_A_RUN", "There is no run in PATCHPROOF_HOME.", {
      hint: "Name a run's folder; `patchproof runs` lists those that went to --out. Or make a run with `patchproof eval` or `patchproof demo`.",
      badInput: true,
    });
  say(`The newest run in PATCHPROOF_HOME is ${name}.\n`);
  return name;
}

export async function openRun(
  name: string,
  { skipFlagged, tag }: { skipFlagged?: boolean; tag?: readonly string[] },
): Promise<Run> {
  const read = await readRun(findRun(name));
  const [whole = read] = withTags([read], tag);
  if (!skipFlagged) return whole;
  const run = withoutFlagged(whole);
  // A report of nothing has no failure in it, and looks like a success.
  if (run.info.tasks.length === 0)
    throw new PatchproofError("NO_SUCH_TASK", `Every task of ${name} is flagged.`, {
      hint: "Drop --skip-flagged.",
      badInput: true,
    });
  return run;
}

/** The runs with only the tasks that have one of these tags in any of them, since a task may be tagged later. */
export function withTags<R extends Run>(
  runs: readonly R[],
  wanted: readonly string[] | undefined,
): readonly R[] {
  if (wanted === undefined) return runs;
  const tasks = runs.flatMap(({ info }) => info.tasks);
  const known = [...new Set(tasks.flatMap(({ tags = [] }) => tags))];
  const ids = new Set(
    tasks.filter(({ tags = [] }) => tags.some((tag) => wanted.includes(tag))).map(({ id }) => id),
  );
  const stray = wanted.find((tag) => !known.includes(tag));
  if (stray === undefined) return runs.map((run) => ({ ...run, ...withTasks(run, ({ id }) => ids.has(id)) }));
  throw new PatchproofError("NO_SUCH_TASK", `No task of the run has the tag "${stray}".`, {
    hint: suggest(stray, known, "tags"),
    badInput: true,
  });
}

/** The run with only these agents, in this order. Given none, it is the whole run. */
export function withAgents(run: Run, names: readonly string[] | undefined): Run {
  if (names === undefined) return run;
  const { info, results } = run;
  const agents = [...new Set(names)].map((name) => {
    const agent = info.agents.find((each) => each.name === name);
    if (agent) return agent;
    const known = info.agents.map((each) => each.name);
    throw new PatchproofError("UNKNOWN_AGENT", `A run has no agent named "${name}".`, {
      hint: suggest(name, known, "agents"),
      badInput: true,
    });
  });
  const kept = results.filter(({ agent }) => agent !== null && names.includes(agent));
  const share = Math.round((info.planned * agents.length) / info.agents.length);
  const planned = run.ending === "completed" ? kept.length : share;
  return { ...run, info: { ...info, agents, planned }, results: kept };
}
