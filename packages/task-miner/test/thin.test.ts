import { expect, test } from "vitest";
import { tagsFor } from "../src/tags.js";
import { isThin } from "../src/thin.js";

const patchOf = (path, lines = 1) =>
  `diff --git a/${path} b/${path}\n@@ -1 +1 @@ function parseDuration(text)\n${"+  if (isNegative) return -seconds; // the test was wrong\n".repeat(lines)}`;

test.each([
  ["Fix it", true],
  ["fix(duration): parse", true],
  ["Address the review comments from yesterday and make the tests pass again, thanks all", true],
  [
    "As discussed in the meeting with the platform team, this lands the remaining Friday backlog before Christmas holidays",
    true,
  ],
  ["Durations below zero lose their sign when parsed", false],
  ["Eine Dauer unter null verliert beim Einlesen ihr Vorzeichen, was also falsch ist", false],
  ["Negative values come out wrong", false],
])("%j is thin: %s", (prompt, thin) => {
  expect(isThin(prompt, patchOf("src/time.js"))).toBe(thin);
});

test.each([
  ["fix: lost sign", patchOf("src/time.js"), ["fix", "small", "time"]],
  [
    "feat: handle days",
    patchOf("packages/api/src/a.js", 30) + patchOf("packages/web/b.js"),
    ["feature", "medium", "api"],
  ],
  ["Make it faster", patchOf("shop/cart.js"), ["speed", "small", "cart"]],
  ["Tidy\n\nfix", patchOf("index.js", 51) + patchOf("docs/a.md", 99), ["other", "large"]],
])("%j gets tags for its kind, size and area", (message, patch, tags) => {
  expect(tagsFor([message], Buffer.from(patch), (path) => path.endsWith(".js"), "shop")).toEqual(tags);
});
