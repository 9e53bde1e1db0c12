// The names are those of SDKAssistantMessageError and SDKStartupFailureReason in the Agent SDK's types.
import { type Ending, type Session, statusInText } from "@patchproof/driver/kit";
import { z } from "zod";

export const endingSchema = z.object({
  subtype: z.string(),
  is_error: z.boolean().default(false),
  result: z.string().nullish(),
  errors: z.array(z.string()).catch([]),
  api_error_status: z.number().nullish(),
  terminal_reason: z.string().nullish(),
  startup_failure_reason: z.string().nullish(),
});

/** The status that a kind of error stands for, whichever one it came with. */
const STATUS_OF: Partial<Record<string, number>> = {
  authentication_failed: 401,
  cloud_credential_error: 401,
  billing_error: 402,
  account_on_hold: 403,
  oauth_org_not_allowed: 403,
  verification_required: 403,
  model_not_found: 404,
  rate_limit: 429,
  server_error: 500,
  overloaded: 529,

  gateway_signin_required: 401,
  org_signin_ended: 401,
  consumer_terms_accept_on_web: 403,
  consumer_terms_review_in_terminal: 403,
  gateway_access_denied: 403,
  org_config_refused: 403,
  org_pin_api_key_conflict: 403,
  org_pin_mismatch: 403,
  org_config_required_unavailable: 503,
  org_verify_failed: 503,
  remote_settings_required_unavailable: 503,
};

export function statusOf(kind: string | undefined, status: number | null | undefined): number | undefined {
  return STATUS_OF[kind ?? ""] ?? status ?? (kind === "invalid_request" ? 400 : undefined);
}

/** `lastError` is the kind of error that its last message had. */
export function endingOf(
  session: Session,
  event: z.infer<typeof endingSchema>,
  lastError: string | undefined,
): Ending {
  const { subtype } = event;
  const text = event.result ?? event.errors.join("\n");
  if (subtype === "error_max_turns") return { stopReason: "turn_limit", summary: text };
  if (subtype === "error_max_budget_usd") return { stopReason: "cost_limit", summary: text };
  // A failed request also ends with the subtype `success`.
  if (subtype === "success" && !event.is_error) return { stopReason: "completed", summary: text };
  const summary = text || (subtype === "success" ? "The request to the provider failed." : subtype);
  if (lastError === "max_output_tokens") {
    session.answered = true;
    return { stopReason: "crash", summary };
  }
  const status = statusOf(event.startup_failure_reason ?? lastError, event.api_error_status);
  // These `errors` are about anything, such as a tool, so their words say nothing of the provider.
  if (subtype !== "success" && status === undefined) return { stopReason: "crash", summary };
  const unanswered = event.terminal_reason === "api_error" ? 500 : undefined;
  return session.failure(status ?? statusInText(summary) ?? unanswered, summary);
}
