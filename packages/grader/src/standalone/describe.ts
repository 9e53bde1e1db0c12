import { type Command, formatCommand, toArgv } from "@patchproof/command-runner";
import { testPathFilter } from "@patchproof/stack";
import { mixedFileAt } from "@patchproof/stack/internal";
import type { Baseline } from "../baseline/types.js";
import type { Prepared, PreparedTask } from "../types.js";

/** Plain data: all that `gradeFolder` needs of a task, besides its test files. */
export interface StandaloneTask {
  readonly stack: PreparedTask["stack"];
  readonly baseline: Baseline;
  readonly env: Readonly<Record<string, string>>;
  /** Shell commands that install it at the base. */
  readonly install: readonly string[];
  /** The paths of the tests, as the solution has them. */
  readonly testFiles: readonly string[];
  /** The files that are part source and part test or manifest, at the base and with the solution. */
  readonly mixedFiles: Readonly<Record<string, { readonly base?: string; readonly solution?: string }>>;
}

/** What grades this task's patches with no repository and no patchproof at hand. Text says why nothing can. */
export async function describeStandalone(task: PreparedTask): Promise<StandaloneTask | string> {
  const { repository, base, solution, stack, baseline, needs, remedies, checks = [] } = task as Prepared;
  if (!solution || task.withoutReference) return "it has no solution";
  if (task.image?.prebuilt) return "it comes from a benchmark's image";
  if (needs && needs.services.length + needs.setup.length + needs.files.length > 0)
    return "its tests need services, files or a set-up step";
  if (checks.length > 0) return "it has checks besides its tests";
  if (task.installEnv?.length || task.installFiles?.length) return "its install needs your credentials";

  const isTest = testPathFilter(stack.testPaths);
  const hidden = new Set(solution.hiddenTests.changes.map(({ path }) => path));
  const [before, after] = [await repository.listFiles(base), await repository.listFiles(solution.commit)];
  const mixedFiles: Record<string, StandaloneTask["mixedFiles"][string]> = {};
  for (const path of [...new Set([...before, ...after])].filter(
    (each) => !isTest(each) && mixedFileAt(stack, each),
  )) {
    const read = async (commit: string): Promise<string | undefined> =>
      (await repository.readFile(commit, path))?.toString();
    mixedFiles[path] = { base: await read(base), solution: await read(solution.commit) };
  }
  const used = stack.remedies.filter(({ note }) => remedies.some((each) => each.note === note));
  const variables = used.flatMap(({ env = {} }) => Object.entries(env).map((entry) => entry.join("=")));
  const shell = (command: Command, env: readonly string[] = []): string =>
    formatCommand([...(env.length > 0 ? ["env", ...env] : []), ...(toArgv(command) ?? [])]);
  const main = used.findLast(({ install }) => install)?.install ?? stack.install;
  return {
    stack,
    baseline,
    env: Object.fromEntries((needs?.variables ?? []).map(({ name, value }) => [name, value])),
    install: [
      ...stack.setup.map((command) => shell(command)),
      ...[...used.flatMap((remedy) => remedy.before ?? []), ...main].map((command) =>
        shell(command, variables),
      ),
      ...used.flatMap((remedy) => remedy.after ?? []).map((command) => shell(command)),
    ],
    testFiles: after.filter((path) => isTest(path) || hidden.has(path)),
    mixedFiles,
  };
}
