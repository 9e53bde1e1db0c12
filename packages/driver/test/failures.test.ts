import { expect, test } from "vitest";
import { requestFailure, statusInText } from "../src/program/failures.js";

const QUOTA = "You exceeded your current quota, please check your plan and billing details.";
const reasons = (text, status = statusInText(text)) =>
  [false, true].map((hasWorked) => requestFailure(status, text, hasWorked).stopReason);

test.each([
  ["authentication", "Quota exceeded. Check your plan and billing details."],
  ["authentication", "Your workspace is out of credits. Add credits to continue."],
  ["authentication", "You hit your spend cap set in your workspace. Increase your spend cap to continue."],
  [
    "authentication",
    "To use Codex with your ChatGPT plan, upgrade to Plus: https://chatgpt.com/explore/plus.",
  ],
  ["authentication", "Your access token could not be refreshed because your refresh token was revoked."],
  ["authentication", "Missing environment variable: `MY_KEY`."],
  ["authentication", "API Error: 400 You have reached your specified API usage limits."],
  ["authentication", "API Error: 400 You have reached your specified workspace API usage limits."],
  ["authentication", "API Error: 400 This organization has been disabled."],
  ["authentication", "Credit balance is too low"],
  ["authentication", "You're out of extra usage"],
  ["authentication", "Your seat type doesn't include usage credits"],
  ["authentication", "Not logged in · Please run /login"],
  ["authentication", '{"code":429,"message":"Your project has exceeded its monthly spending cap."}'],
  ["authentication", '{"code":400,"message":"API key not valid."}'],
  ["authentication", `status 429: ${QUOTA}`],
  ["rate_limit", `${QUOTA} Please retry in 20s.`],
  ["rate_limit", "You've hit your usage limit. Upgrade to Plus to continue using Codex, or try again later."],
  ["rate_limit", "You've hit your weekly limit"],
  ["rate_limit", "[API Error: You have exhausted your daily quota on this model.]"],
  ["rate_limit", "exceeded retry limit, last status: 429 Too Many Requests"],
  ["rate_limit", 'No. {"statusCode":429}'],
  ["provider_error", "Selected model is at capacity. Please try a different model."],
  ["provider_error", "Policy-restricted capacity is unavailable. Please try again later."],
  ["provider_error", "We're currently experiencing high demand, which may cause temporary errors."],
  ["provider_error", "Error while reading the server response: error decoding response body"],
  ["provider_error", "stream disconnected before completion: stream closed"],
  ["provider_error", "The model returned an empty response with no text or thoughts."],
  ["provider_error", "unexpected status 499"],
])("%s, whether or not the agent has worked: %s", (stopReason, text) => {
  expect(reasons(text)).toEqual([stopReason, stopReason]);
});

test.each([
  ["Something new.", "provider_error", "crash"],
  ["Codex ran out of room in the model's context window.", "provider_error", "crash"],
  ["API Error: 400 prompt is too long: 429000 tokens > 200000 maximum", "not_installed", "crash"],
  ['{"error":{"type":"invalid_request_error","message":"No."}}', "not_installed", "crash"],
  ["unexpected status 404 Not Found", "not_installed", "provider_error"],
  ["The requested model 'big' does not exist.", "not_installed", "provider_error"],
  [
    "The 'big' model is not supported when using Codex with a ChatGPT account.",
    "not_installed",
    "provider_error",
  ],
])("%s is %s before any work, and %s after some", (text, before, after) => {
  expect(reasons(text)).toEqual([before, after]);
});

test("an empty account is not told to get another key", () => {
  expect(requestFailure(402, "No.", false).hint).toContain("no credit");
});
