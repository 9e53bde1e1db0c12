// A resumed run finds a killed one's jobs and results in Redis by these. If they change, those are paid for again.
import { expect, test } from "vitest";
import { jobIdOf } from "../src/jobs.js";
import { resultKey } from "../src/protocol.js";

test("the key of an attempt's result", () => {
  expect(resultKey("run", jobIdOf({ folder: "attempts/t/a/1", fingerprint: "0123456789abcdef" }))).toBe(
    "patchproof:run:result:job-9e031ea162caf45d",
  );
});
