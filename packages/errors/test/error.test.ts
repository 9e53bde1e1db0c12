import { expect, test } from "vitest";
import {
  describeError,
  isCausedBy,
  isPatchproofError,
  PatchproofError,
  toFailureRecord,
} from "../src/index.js";

test("is recognised by its code, and nothing else is", () => {
  const error = new PatchproofError("A", "Broken.", { hint: "Mend it." });
  expect([isPatchproofError(error), isPatchproofError(error, "A"), isPatchproofError(error, "B")]).toEqual([
    true,
    true,
    false,
  ]);
  expect(isPatchproofError(Object.assign(new Error("x"), { code: "A", hint: "" }))).toBe(false);
});

test.each([
  [{ file: "s.yaml", line: 3, column: 5 }, "s.yaml:3:5: Broken."],
  [{ file: "s.yaml" }, "s.yaml: Broken."],
  [undefined, "Broken."],
])("leads with as much of the position as there is: %j", (position, text) => {
  expect(describeError(new PatchproofError("A", "Broken.", { hint: "", position }))).toBe(text);
});

const wrapped = (code, cause) =>
  new PatchproofError(code, "It timed out, and was not found.", { hint: "", cause });

test.each([
  [wrapped("TOOL_FAILED"), "unknown", false],
  [wrapped("CLONE_FAILED", wrapped("TOOL_FAILED", { code: "HOST_UNREACHABLE" })), "network", true],
  [wrapped("PUSH_FAILED", { code: "REF_MOVED" }), "conflict", true],
  [wrapped("SSH_FAILED", { code: "ACCESS_DENIED" }), "auth", false],
  [wrapped("PROVISION_FAILED", { code: "NOT_FOUND" }), "build", false],
  [wrapped("NO_AGENT"), "config", false],
  [Object.assign(new Error("x"), { code: "ETIMEDOUT" }), "timeout", true],
  ["thrown text", "unknown", false],
])("a failure's class comes from codes, and not from words: case %#", (error, kind, retryable) => {
  expect(toFailureRecord(error)).toMatchObject({ class: kind, retryable });
});

test("a cause is found at any depth, also where causes go in a circle", () => {
  const inner = { code: "ENOSPC", cause: undefined };
  const error = (inner.cause = wrapped("A", wrapped("B", inner)));
  expect([isCausedBy(error, "X", "ENOSPC"), isCausedBy(error, "X")]).toEqual([true, false]);
});
