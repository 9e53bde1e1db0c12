import { codesOf, describeError, isPatchproofError } from "./error.js";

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

/** The class of each code. The first that the error, or one of its causes, has decides. */
const CLASSES: readonly (readonly [FailureClass, codes: RegExp])[] = [
  ["conflict", /^(HEAD_MOVED|PATCH_REJECTED|REF_MOVED)$/],
  ["timeout", /^ETIMEDOUT$/],
  ["auth", /^ACCESS_DENIED$/],
  ["network", /^(HOST_UNREACHABLE|RATE_LIMITED|CONNECTION_LOST)$/],
  ["build", /^PROVISION_FAILED$/],
  ["config", /^(TOOL_MISSING|NO_\w+|NOT_\w+|DEVBOX_UNFIT|\w+_UNUSABLE)$/],
];

/** Anything thrown, as plain data. */
export function toFailureRecord(error: unknown): FailureRecord {
  const { code, hint } = isPatchproofError(error)
    ? error
    : { code: "UNEXPECTED", hint: "Check free space and permissions." };
  const message = describeError(error);
  const [kind = "unknown"] =
    CLASSES.find(([, codes]) => codesOf(error).some((each) => codes.test(each))) ?? [];
  return { class: kind, retryable: ["network", "timeout", "conflict"].includes(kind), code, message, hint };
}
