import { PatchproofError } from "@patchproof/errors";
import { matchesRepo, type Suite, type Task } from "@patchproof/suite";
import { suggest } from "@patchproof/text";

/** A misspelt name would pause nothing. The config file is not checked, since it serves other suites too. */
export function strayRepositories({ settings, tasks }: Suite): string[] {
  const entries = Object.entries(settings.repositories ?? {});
  const used = new Set(
    entries.flatMap(([name, entry]) => (tasks.some(({ repo }) => matchesRepo(repo, name)) ? [entry] : [])),
  );
  const strays = entries.filter(([, entry]) => used.size < used.add(entry).size);
  return strays.map(([name]) => `\`repositories\` names "${name}", which is the repository of no task.`);
}

export function selectTasks(
  suite: Suite,
  { repos = [], tasks: ids = [], tags = [] }: Partial<Record<"repos" | "tasks" | "tags", readonly string[]>>,
): Task[] {
  const refuse = (message: string, hint: string): PatchproofError =>
    new PatchproofError("NO_SUCH_TASK", message, { hint, position: { file: suite.file }, badInput: true });
  const knownIds = suite.tasks.map(({ id }) => id);
  for (const id of ids)
    if (!knownIds.includes(id)) throw refuse(`There is no task "${id}".`, suggest(id, knownIds, "tasks"));
  for (const name of repos) {
    if (suite.tasks.some(({ repo }) => matchesRepo(repo, name))) continue;
    throw refuse(
      `No task is in the repository "${name}".`,
      suggest(name, [...new Set(suite.tasks.map(({ repo }) => repo.name))], "repositories"),
    );
  }
  const knownTags = [...new Set(suite.tasks.flatMap((task) => task.tags ?? []))];
  for (const tag of tags)
    if (!knownTags.includes(tag))
      throw refuse(`No task has the tag "${tag}".`, suggest(tag, knownTags, "tags"));
  const selected = suite.tasks.filter(
    ({ id, repo, tags: own = [] }) =>
      (tags.length === 0 || tags.some((tag) => own.includes(tag))) &&
      (ids.length === 0 || ids.includes(id)) &&
      (repos.length === 0 || repos.some((name) => matchesRepo(repo, name))),
  );
  if (selected.length === 0)
    throw refuse("No task passes all of those filters.", "Drop one of --task, --repo and --tag.");
  return selected;
}
