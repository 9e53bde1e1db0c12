import { type CommandResult, explainResult, succeeded } from "@patchproof/command-runner";
import type { Workspace } from "@patchproof/workspace";
import type { Variant } from "./types.js";

const TIMEOUT_MS = 60_000;

/** Puts an agent's own files into its workspace and takes others away, out of sight of the patch. Tells of the latter. */
export async function layFiles(
  workspace: Workspace,
  files: Readonly<Record<string, string | Uint8Array>>,
  without: readonly string[],
  signal: AbortSignal,
): Promise<Variant[]> {
  async function exec(argv: readonly string[]): Promise<CommandResult> {
    const result = await workspace.exec(argv, { timeoutMs: TIMEOUT_MS, signal });
    signal.throwIfAborted();
    if (result.outcome.kind === "timed_out")
      throw new Error(`\`${argv.join(" ")}\` ${explainResult(result, 2)}`);
    return result;
  }
  const place = (path: string): string => path.replace(/^~\//, () => `${workspace.home}/`);

  const all = [...Object.keys(files), ...without];
  for (const path of all) {
    if (succeeded(await exec(["/bin/sh", "-c", 'test -d "$1"', "sh", path])))
      throw new Error(`The agent's file ${path} is a folder here.`);
  }
  for (const [path, content] of Object.entries(files)) await workspace.writeFile(place(path), content);
  const removals: Variant[] = [];
  for (const name of without) {
    const inForce = succeeded(await exec(["rm", "--", place(name)]));
    removals.push({
      kind: "removed_file",
      name,
      inForce,
      ...(!inForce && { detail: "there was no such file" }),
    });
  }

  const inCheckout = all.filter((path) => !path.startsWith("~/"));
  if (inCheckout.length > 0) await workspace.exclude(inCheckout);
  // Or the agent would find a tracked one modified, and might revert it. Git refuses the untracked ones, which is fine.
  for (const path of inCheckout) await exec(["git", "update-index", "--skip-worktree", "--", path]);
  return removals;
}
