import type { DriverResult } from "../types.js";

export type Ending = Pick<DriverResult, "stopReason" | "summary" | "hint">;

// The words are those of Codex (codex-rs/protocol/src/error.rs), Gemini CLI (googleQuotaErrors.ts), the Agent SDK
// (USAGE_LIMIT_ERROR_PREFIXES) and the providers' APIs. They are shared, since an ACP program may wrap any of these.
const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

/** No wait mends these. They come with any status: a spend limit is a 400, and an empty account a 429. */
const NO_CREDIT = anyOf(
  /credit balance|insufficient.(quota|credits|balance|funds)|billing.hard.limit/,
  /out of (credits|(extra )?usage)|requires usage credits|prepayment credits are depleted/,
  /spend(ing)?.(cap|limit)|specified (workspace )?API usage limits|usage limit is set to \$0/,
  /Quota exceeded\. Check your plan|To use Codex with your ChatGPT plan/,
  // Google goes on after the same sentence, and means a limit for each minute.
  /exceeded your current quota, please check your plan and billing details\.$/,
  /seat type doesn.t include|usage allocation has been disabled|disabled for your org/,
);
const NO_LOGIN = anyOf(
  /API.key.(not valid|invalid|expired)|(invalid|incorrect).(x-)?API.key|organization has been disabled/,
  /not logged in|run \/login|(sign|log) in again|token could not be refreshed|invalid_grant/,
  /Missing environment variable: `|location is not supported/,
);
const LIMIT = anyOf(
  /rate.?limit|usage limit|too many requests|You.ve (hit|reached) your/,
  /exhausted your (daily quota|capacity)|quota exceeded|exceeded your current quota|RESOURCE_EXHAUSTED/,
);
const NO_MODEL = anyOf(
  /model.?not.?found|(unknown|invalid|unsupported) model\b/,
  /\bmodel\b[^\n]{0,80}(does not exist|may not exist|is not found|is not supported when using)/,
);
const UNAVAILABLE = anyOf(
  /ECONN(REFUSED|RESET)|ENOTFOUND|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)UNREACH|fetch failed|socket hang up/,
  /connection (error|failed|refused|reset|closed|lost)|unable to connect|error sending request/,
  /stream disconnected|error while reading the server response|request timed out|API Error: terminated/,
  /overloaded|high demand|at capacity|capacity (exceeded|(is )?unavailable)|no capacity/,
  /internal server error|service unavailable|bad gateway|model returned an empty response/,
);
/** Codex prints the body of a 400, and not its status. */
const REFUSAL = /invalid_request_error|INVALID_ARGUMENT/;

/** An HTTP status in a program's own error message. Never call it on what the model or a tool wrote. */
export function statusInText(text: string): number | undefined {
  const status = /\b(?:status(?: ?code)?|code|HTTP|API Error|details(?=":"))\\*"?:?\s*"?([45]\d\d)\b/i.exec(
    text,
  )?.[1];
  return status === undefined ? undefined : Number(status);
}

/**
 * What an error from the model's provider comes down to. One that is not recognised is a `crash`;
 * `Session.failure` also weighs whether the agent had done any work.
 */
export function providerFailure(status: number | undefined, summary: string): Ending {
  if (status === 402 || NO_CREDIT.test(summary)) {
    const hint = "The account has no credit or allowance left. Add some, or raise its spend limit.";
    return { stopReason: "authentication", summary, hint };
  }
  if (status === 401 || status === 403 || NO_LOGIN.test(summary))
    return { stopReason: "authentication", summary };
  if (status === 429) return { stopReason: "rate_limit", summary };
  if (status !== undefined && (status >= 499 || status === 408 || status === 409))
    return { stopReason: "provider_error", summary };
  if (status === 404 || NO_MODEL.test(summary))
    return { stopReason: "not_installed", summary, hint: "Check the agent's model and baseUrl." };
  if (LIMIT.test(summary)) return { stopReason: "rate_limit", summary };
  return { stopReason: UNAVAILABLE.test(summary) ? "provider_error" : "crash", summary };
}

/** An agent can only be blamed for a failed request once it has had a hand in what was sent. */
export function requestFailure(status: number | undefined, summary: string, hasWorked: boolean): Ending {
  const ending = providerFailure(status, summary);
  // The model was there a moment ago.
  if (hasWorked && ending.stopReason === "not_installed") return { stopReason: "provider_error", summary };
  if (hasWorked || ending.stopReason !== "crash") return ending;
  if (status === undefined && !REFUSAL.test(summary)) return { stopReason: "provider_error", summary };
  // The same request would be refused again, so it is not worth the waits of a retry.
  const hint = "The provider refused the first request. Check the agent's model, baseUrl and args.";
  return { stopReason: "not_installed", summary, hint };
}
