import type { CommandResult } from "./types.js";

/** Git, ssh and the system's tools say what went wrong only in words. The first that fits decides. */
const SYMPTOMS: readonly (readonly [code: string, words: RegExp])[] = [
  ["ENOSPC", /No space left|Disk quota/],
  ["REF_MOVED", /non-fast-forward|fetch first|cannot lock ref|refname conflict|directory file conflict/i],
  ["ETIMEDOUT", /timed out|ETIMEDOUT/i],
  [
    "ACCESS_DENIED",
    /Authentication failed|could not read (Username|Password)|Permission denied \(|Permission to .* denied|error: 40[13]|Host key verification|not allowed to push|hook declined|permission denied for/i,
  ],
  ["REF_MISSING", /couldn't find remote ref/],
  ["REF_CHECKED_OUT", /checked out/],
  [
    "HOST_UNREACHABLE",
    /Could not resolve|Failed to connect|Couldn't connect|Connection (refused|reset|closed|lost)|No route to host|early EOF|hung up unexpectedly|error: (429|5\d\d)/i,
  ],
  ["NOT_FOUND", /not found|does not exist|not appear to be a git repository/i],
];

/** The start failures that say something to a caller. A host reports a connection that it lost as ECONNRESET. */
const NOT_STARTED: Partial<Record<string, string>> = {
  ENOENT: "NOT_FOUND",
  ENOTDIR: "NOT_FOUND",
  ECONNRESET: "CONNECTION_LOST",
};

/**
 * Why one of the harness's own commands failed, as a code, to be the `cause` of the error that reports it.
 * A program's words are read here, once, so that nothing further up has to search a message.
 */
export function causeOf({ outcome, stderr }: CommandResult): { readonly code: string } | undefined {
  if (outcome.kind === "spawn_failed") return { code: NOT_STARTED[outcome.code] ?? outcome.code };
  if (outcome.kind === "timed_out") return { code: "ETIMEDOUT" };
  const [code] = SYMPTOMS.find(([, words]) => words.test(stderr.text)) ?? [];
  return code === undefined ? undefined : { code };
}
