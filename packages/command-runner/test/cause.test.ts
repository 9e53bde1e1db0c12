import { makeRepo } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { causeOf, runCommand } from "../src/index.js";

test.each([
  ["git fetch . refs/heads/none", "REF_MISSING"],
  ["git push . HEAD~1:refs/heads/main --force", "REF_CHECKED_OUT"],
  ["git branch side; git push . HEAD~1:refs/heads/side", "REF_MOVED"],
  ["git clone ./none", "NOT_FOUND"],
  ["git clone http://127.0.0.1:1/r", "HOST_UNREACHABLE"],
  ["echo 'write error: No space left on device' >&2", "ENOSPC"],
  ["git frobnicate", undefined],
])("the cause of `%s` is %s", async (shell, code) => {
  const { dir } = makeRepo({ f: "1" }, { f: "2" });
  const env = { HOME: "/dev/null", LC_ALL: "C", no_proxy: "*" };
  expect(causeOf(await runCommand({ shell }, { cwd: dir, env }))?.code).toBe(code);
});

test("a command that timed out or never started has its cause too", async () => {
  const results = [await runCommand("sleep 60", { timeoutMs: 1 }), await runCommand("no-such-program")];
  expect(results.map((result) => causeOf(result)?.code)).toEqual(["ETIMEDOUT", "NOT_FOUND"]);
});
