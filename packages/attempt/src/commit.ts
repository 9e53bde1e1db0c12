import { describeError, isPatchproofError } from "@patchproof/errors";
import { type CommandOverrides, detectStack, type Files, type Stack } from "@patchproof/stack";
import { parsePolicy, type Policy } from "@patchproof/suite";
import { POLICY_FILE } from "@patchproof/suite/internal";
import { fail, type Failure } from "@patchproof/verdict";
import type { Repository } from "@patchproof/workspace";

export async function filesAt(repository: Repository, commit: string): Promise<Files> {
  const paths = await repository.listFiles(commit);
  // Detection asks for the same files again and again, and for many that are not there.
  const [present, texts] = [new Set(paths), new Map<string, Promise<string | undefined>>()];
  return {
    paths,
    read(path) {
      if (present.has(path) && !texts.has(path))
        texts.set(
          path,
          repository.readFile(commit, path).then((content) => content?.toString()),
        );
      return texts.get(path) ?? Promise.resolve(undefined);
    },
  };
}

export async function stackOf(files: Files, overrides: CommandOverrides): Promise<Stack | Failure> {
  return (await detectStack(files, overrides)) ?? noStack(files);
}

/** The repository's own settings at a commit, or why no agent may start on it. */
export async function readPolicy(
  repository: Repository,
  base: string,
  files: Files,
): Promise<Policy | Failure> {
  const file =
    [POLICY_FILE, POLICY_FILE.replace(/yml$/, "yaml")].find((name) => files.paths.includes(name)) ??
    POLICY_FILE;
  const content = await repository.readFile(base, file);
  try {
    const policy = parsePolicy(content, file);
    if (!policy.enabled) return fail("execution_gap", "task", `The repository opts out, in ${file}.`);
    return policy.paused || policy.mode === "paused"
      ? fail("execution_gap", "task", `The repository is paused, in ${file}.`)
      : policy;
  } catch (error) {
    if (!isPatchproofError(error)) throw error;
    return fail(
      "execution_gap",
      "task",
      `A malformed policy counts as paused. ${describeError(error)}`,
      error.hint,
    );
  }
}

function noStack({ paths }: Files): Failure {
  const reason = paths.includes("package.json")
    ? "package.json is not a JSON object."
    : "No stack is recognised: there is no manifest of Node, Python, Go, Rust, Maven or Gradle at the top, and no Makefile with a test target.";
  return fail(
    "stack_detection_gap",
    "task",
    reason,
    "Give the task `commands: { install: …, build: …, test: … }`.",
  );
}
