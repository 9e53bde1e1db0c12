import type { Ending } from "./session.js";

const ACCOUNT =
  /credit balance|insufficient.quota|exceeded your current quota, please check your plan and billing details\.$|API.key.(not valid|invalid|expired)/i;
const UNREACHABLE =
  /ECONN(REFUSED|RESET)|ENOTFOUND|ETIMEDOUT|EAI_AGAIN|fetch failed|connection (error|failed|refused)|unable to connect|error sending request|stream disconnected|request timed out|overloaded|high demand/i;

/** An HTTP status in a program's own error message. Never call it on what the model or a tool wrote. */
export function statusInText(text: string): number | undefined {
  const status = /\b(?:status(?: code)?|code|HTTP|API Error)\\*"?:?\s*([45]\d\d)\b/i.exec(text)?.[1];
  return status === undefined ? undefined : Number(status);
}

/** What an error from the model's provider comes down to. A request that it refused is the agent's own failure. */
export function providerFailure(status: number | undefined, summary: string): Ending {
  if (status === 401 || status === 402 || status === 403 || ACCOUNT.test(summary))
    return { stopReason: "authentication", summary };
  if (status === 429 || (status === undefined && /rate.?limit|usage limit/i.test(summary)))
    return { stopReason: "rate_limit", summary };
  if (status === 404)
    return { stopReason: "not_installed", summary, hint: "Check the agent's model and baseUrl." };
  const theirs = status === undefined ? UNREACHABLE.test(summary) : status >= 500 || status === 408;
  return { stopReason: theirs ? "provider_error" : "crash", summary };
}
