// Delivered commits, branches and comments carry these. If one changes, a fix is delivered twice.
import { expect, test } from "vitest";
import { digest, patchId } from "../src/deliver.js";

const PATCH = "diff --git a/f b/f\nindex 1..2 100644\n--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n same\n-41\n+42\n";

test.each([
  ["a request with no prompt", () => digest(undefined), "1d8fc6ceb1f9"],
  ["a prompt and a comment", () => digest("Rename it.", "Typo é"), "cfa616adf45f"],
  ["a patch", () => patchId(Buffer.from(PATCH)), "f35d8549801e"],
])("the mark of %s", (_, mark, expected) => {
  expect(mark()).toBe(expected);
});
