import { isAbsolute } from "node:path";
import { explainResult, runCommand } from "@patchproof/command-runner";
import { describeError } from "@patchproof/errors";
import { issueReader, type IssueReader } from "@patchproof/forge";

const GIT_TIMEOUT_MS = 30_000;
const FALLBACK = "Prompts come from commit messages, since";

/** Reads from the repository's host, or its origin's, until that fails once. `close` warns if the host knew nothing. */
export async function openIssues(
  source: string,
  warn: (text: string) => void,
  signal: AbortSignal | undefined,
): Promise<{ read: IssueReader; close: () => void } | undefined> {
  let reader = issueReader(isAbsolute(source) ? await originOf(source, warn, signal) : source, { signal });
  let [missed, found] = [false, false];
  return (
    reader && {
      async read(number, project) {
        const issue = await reader?.(number, project).catch((error: unknown) => {
          if (reader && !signal?.aborted)
            warn(`${FALLBACK} its host cannot be read: ${describeError(error)}`);
          reader = undefined;
        });
        if (issue) found = true;
        else if (project === undefined) missed = true;
        return issue ?? undefined;
      },
      close() {
        // To a stranger, a private repository looks like one with no issues.
        if (reader && missed && !found)
          warn(
            `${FALLBACK} its host shows none of the issues that they name. A private repository needs a token.`,
          );
      },
    }
  );
}

/** Empty when it has none. */
async function originOf(
  path: string,
  warn: (text: string) => void,
  signal: AbortSignal | undefined,
): Promise<string> {
  const result = await runCommand(["git", "-C", path, "config", "remote.origin.url"], {
    signal,
    timeoutMs: GIT_TIMEOUT_MS,
  });
  if (result.outcome.kind === "timed_out") warn(`${FALLBACK} git config ${explainResult(result)}.`);
  return result.stdout.text.trim();
}
