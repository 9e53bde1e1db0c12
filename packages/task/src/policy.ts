import { describeError, isPatchproofError } from "@patchproof/errors";
import { parsePolicy, type Policy, POLICY_FILE } from "@patchproof/suite";
import { fail, type Failure } from "@patchproof/verdict";
import type { Repository } from "@patchproof/workspace";

/** The repository's own settings at a commit. Where no agent may start on it, a failure with the code `PAUSED`. */
export async function readPolicy(repository: Repository, commit: string): Promise<Policy | Failure> {
  return readPolicyAmong(repository, commit, await repository.listFiles(commit));
}

export async function readPolicyAmong(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): Promise<Policy | Failure> {
  const file = [POLICY_FILE, POLICY_FILE.replace(/yml$/, "yaml")].find((name) => paths.includes(name));
  if (file === undefined) return parsePolicy(undefined);
  const content = await repository.readFile(commit, file);
  try {
    const policy = parsePolicy(content, file);
    if (!policy.enabled) return paused(`The repository opts out, in ${file}.`);
    return policy.paused || policy.mode === "paused"
      ? paused(`The repository is paused, in ${file}.`)
      : policy;
  } catch (error) {
    if (!isPatchproofError(error)) throw error;
    return paused(`A malformed policy counts as paused. ${describeError(error)}`, error.hint);
  }
}

function paused(reason: string, hint?: string): Failure {
  return { ...fail("execution_gap", "task", reason, hint), code: "PAUSED" };
}
