// Whether a file was loaded is told by its access time. Set far back, that moves on the first read, even under `relatime`.
import { succeeded } from "@patchproof/command-runner";
import type { Workspace } from "@patchproof/workspace";
import type { Driver, Variant } from "../types.js";

/** Programs load these as they start. A later read is the agent's own, as in a search. */
const INSTRUCTIONS =
  /^(\.claude\/|~\/.*\/)?(AGENTS|CLAUDE|GEMINI|QWEN)\.md$|^\.github\/copilot-instructions\.md$/;
const LONG_AGO_S = 1e9;

/** The first file is read at once, which shows that the times work, and what time it is on that machine. */
const MARK = 'echo >"$1" && touch -a -t 200001010000 -- "$@" && cat "$1"';
const TIMES = 'for f; do stat -L -c %.3X -- "$f" || stat -L -f %Fa -- "$f" || echo; done 2>/dev/null';

/** Returns what tells, later, which of the files were read. That takes when the first tool call came, by `performance.now()`. */
export async function watchReads(
  workspace: Workspace,
  names: readonly string[],
  { indexesFiles }: Driver,
): Promise<(firstCallAt: number | undefined) => Promise<Variant[]>> {
  if (names.length === 0) return () => Promise.resolve([]);
  const paths = ["~/.patchproof-clock", ...names].map((name) =>
    name.replace(/^~(?=\/)/, () => workspace.home),
  );
  const run = async (script: string): Promise<string> =>
    (await workspace.exec(["/bin/sh", "-c", script, "sh", ...paths], { timeoutMs: 60_000 })).stdout.text;
  // Taken first, so that a read which is close to the call counts as before it.
  const markedAt = performance.now();
  await run(MARK);

  return async (firstCallAt = Infinity) => {
    const [clock = 0, ...times] = (await run(TIMES))
      .split("\n")
      .map((line) => Number(line.replace(",", ".")));
    return names.map((name, i): Variant => {
      const [file, time = 0] = [{ kind: "file", name } as const, times[i]];
      if (!(clock > LONG_AGO_S)) return { ...file, inForce: null, detail: "this disk does not record reads" };
      if (!time) return { ...file, inForce: null, detail: "it was gone afterwards" };
      if (time < LONG_AGO_S) return { ...file, inForce: false, detail: "nothing read it" };
      if (indexesFiles && !name.startsWith("~/") && !indexesFiles.loading.includes(name))
        return { ...file, inForce: null, detail: "the program reads every file for its index" };
      return INSTRUCTIONS.test(name) && (time - clock) * 1000 > firstCallAt - markedAt
        ? { ...file, inForce: false, detail: "the program did not load it, and only a later command read it" }
        : { ...file, inForce: true };
    });
  };
}

/** Those of the files that git tracks. It is told to leave them alone, or `git status` would count as a read. */
export async function keptFromGit(workspace: Workspace, paths: readonly string[]): Promise<string[]> {
  const kept: string[] = [];
  for (const path of paths)
    if (
      succeeded(
        await workspace.exec(["git", "update-index", "--skip-worktree", "--", path], { timeoutMs: 60_000 }),
      )
    )
      kept.push(path);
  return kept;
}
