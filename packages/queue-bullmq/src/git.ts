import { causeOf, explainResult, runCommand } from "@patchproof/command-runner";
import { PatchproofError } from "@patchproof/errors";

const TIMEOUT_MS = 30 * 60_000;
export const BUNDLE_HINT = "Name the repository by a URL that the workers can fetch.";

/** Runs git in a folder, and returns its whole output. `accept` lists the exit codes that are answers. */
export type Git = (
  cwd: string,
  args: readonly string[],
  options?: { readonly stdin?: string; readonly accept?: readonly number[] },
) => Promise<string>;

export function gitUntil(signal: AbortSignal): Git {
  return async (cwd, args, { stdin, accept = [0] } = {}) => {
    const chunks: Buffer[] = [];
    const result = await runCommand(["git", "-c", "core.hooksPath=/dev/null", ...args], {
      cwd,
      signal,
      stdin,
      timeoutMs: TIMEOUT_MS,
      onStdout: (chunk) => chunks.push(chunk),
    });
    const { outcome, stdout } = result;
    if (outcome.kind === "exited" && accept.includes(outcome.exitCode))
      return Buffer.concat(chunks).toString();
    const explanation = explainResult({ ...result, stdout: { ...stdout, text: "" } });
    throw new PatchproofError("BUNDLE_FAILED", `git ${args[0] ?? ""} ${explanation}`, {
      hint: BUNDLE_HINT,
      cause: causeOf(result),
    });
  };
}
