import { describeError, isPatchproofError } from "./error.js";

export type FailureClass = "config" | "auth" | "network" | "build" | "conflict" | "timeout" | "unknown";

/** Why a step on the way to a workspace, or out of one, did not happen. */
export interface FailureRecord {
  readonly class: FailureClass;
  /** Whether the same call may succeed later, with nothing changed. */
  readonly retryable: boolean;
  readonly code: string;
  readonly message: string;
  readonly hint: string;
}

/** Git, ssh and curl say what went wrong only in words. The first that fits decides. */
const SYMPTOMS: readonly [FailureClass, RegExp][] = [
  ["conflict", /^(HEAD_MOVED|PATCH_REJECTED)\b|non-fast-forward|fetch first|cannot lock ref/],
  ["timeout", /timed out|ETIMEDOUT/i],
  [
    "auth",
    /^ACCESS_DENIED\b|Authentication failed|could not read (Username|Password)|Permission denied \(|Permission to .* denied|error: 40[13]|Host key verification|not allowed to push|hook declined|permission denied for/i,
  ],
  [
    "network",
    /^(HOST_UNREACHABLE|RATE_LIMITED)\b|Could not resolve|Failed to connect|Couldn't connect|Connection (refused|reset|closed|lost)|No route to host|early EOF|hung up unexpectedly|error: (429|5\d\d)/i,
  ],
  ["build", /^PROVISION_FAILED\b/],
  [
    "config",
    /^(TOOL_MISSING|NO_\w+|NOT_\w+|DEVBOX_UNFIT|\w+_UNUSABLE)\b|not found|does not exist|not appear to be a git repository/i,
  ],
];

export function toFailureRecord(error: unknown): FailureRecord {
  const { code, hint } = isPatchproofError(error)
    ? error
    : { code: "UNEXPECTED", hint: "Check free space and permissions." };
  const message = describeError(error);
  const [kind = "unknown"] = SYMPTOMS.find(([, symptom]) => symptom.test(`${code} ${message}`)) ?? [];
  return { class: kind, retryable: ["network", "timeout", "conflict"].includes(kind), code, message, hint };
}
