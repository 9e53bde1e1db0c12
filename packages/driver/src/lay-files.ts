import { type CommandResult, explainResult, succeeded } from "@patchproof/command-runner";
import type { Workspace } from "@patchproof/workspace";

const TIMEOUT_MS = 60_000;

/** Puts an agent's own files into its workspace, out of sight of the patch. */
export async function layFiles(
  workspace: Workspace,
  files: Readonly<Record<string, string | Uint8Array>>,
  signal: AbortSignal,
): Promise<void> {
  async function exec(argv: readonly string[]): Promise<CommandResult> {
    const result = await workspace.exec(argv, { timeoutMs: TIMEOUT_MS, signal });
    signal.throwIfAborted();
    if (result.outcome.kind === "timed_out")
      throw new Error(`\`${argv.join(" ")}\` ${explainResult(result, 2)}`);
    return result;
  }

  for (const path of Object.keys(files)) {
    if (succeeded(await exec(["/bin/sh", "-c", 'test -d "$1"', "sh", path])))
      throw new Error(`The agent's file ${path} is a folder here.`);
  }
  for (const [path, content] of Object.entries(files))
    await workspace.writeFile(
      path.replace(/^~\//, () => `${workspace.home}/`),
      content,
    );
  const inCheckout = Object.keys(files).filter((path) => !path.startsWith("~/"));
  if (inCheckout.length === 0) return;
  await workspace.exclude(inCheckout);
  // Or the agent would find a tracked one modified, and might revert it. Git refuses the untracked ones, which is fine.
  for (const path of inCheckout) await exec(["git", "update-index", "--skip-worktree", "--", path]);
}
