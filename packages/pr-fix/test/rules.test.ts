import { expect, test } from "vitest";
import { allows, patchId, wasReverted } from "../src/deliver.js";
import { reasonToHold } from "../src/reason-to-hold.js";

const PLAIN = { flags: [], changedFiles: ["index.js"], undone: false, autonomy: "auto" };
const EDITS_TESTS = { flags: [{ kind: "tests_changed" }] };
const ASKS = { autonomy: "auto_with_approval" };

test.each([
  ["edits a test", EDITS_TESTS, "changes existing tests"],
  ["follows a fix that was undone", { undone: true }, "was undone"],
  ["is made at auto_with_approval", ASKS, "autonomy level"],
  ["edits a test, and would only be proposed", { ...EDITS_TESTS, autonomy: "propose" }, "existing tests"],
  ["edits both a test and CI", { ...EDITS_TESTS, changedFiles: ["Jenkinsfile"] }, "existing tests"],
  ["edits CI after a fix was undone", { changedFiles: ["Jenkinsfile"], undone: true }, "changes CI"],
  ["follows an undone fix at auto_with_approval", { ...ASKS, undone: true }, "was undone"],
])("a patch that %s waits, for its gravest reason", (_, more, reason) => {
  expect(reasonToHold({ ...PLAIN, ...more })).toContain(reason);
});

test.each([
  ".patchproof.yml",
  ".patchproof.yaml",
  ".github/workflows/ci.yml",
  ".github/actions/setup/action.yml",
  ".gitea/workflows/ci.yml",
  ".forgejo/workflows/ci.yml",
  ".circleci/config.yml",
  ".gitlab-ci.yml",
  "azure-pipelines-release.yaml",
  "Jenkinsfile",
])("a change to %s waits", (path) => {
  expect(reasonToHold({ ...PLAIN, changedFiles: ["index.js", path] })).toContain("changes CI");
});

test.each(["index.js", ".github/FUNDING.yml", "docs/Jenkinsfile", "Jenkinsfile.md", "src/workflows/a.js"])(
  "a change to %s does not wait",
  (path) => {
    expect(reasonToHold({ ...PLAIN, changedFiles: [path] })).toBeUndefined();
  },
);

test.each([
  ["observe", []],
  ["suggest", ["comment"]],
  ["propose", ["comment", "propose"]],
  ["auto_with_approval", ["comment", "propose", "push"]],
  ["auto", ["comment", "propose", "push"]],
])("%s allows %j", (autonomy, actions) => {
  expect(["comment", "propose", "push"].filter((action) => allows(autonomy, action))).toEqual(actions);
});

const patch = ({ file = "f", at = 1, context = "same", added = "42" } = {}) =>
  Buffer.from(
    `diff --git a/${file} b/${file}\nindex ${at}..2 100644\n--- a/${file}\n+++ b/${file}\n@@ -${at},2 +${at},2 @@\n ${context}\n-41\n+${added}\n`,
  );
const ourFix = (bytes) => ({ commit: "aaa", message: `Fix\n\nPatchproof-Patch: ${patchId(bytes)}\n` });
const revertOf = (commit) => ({ commit: "bbb", message: `Revert\n\nThis reverts commit ${commit}.\n` });

test.each([
  ["no commit", false, []],
  ["the same fix", true, [ourFix(patch())]],
  ["the same fix, further down its file", true, [ourFix(patch({ at: 90, context: "other" }))]],
  ["the same lines in another file", false, [ourFix(patch({ file: "g" }))]],
  ["another fix that stands", false, [ourFix(patch({ added: "43" }))]],
  ["another fix and its revert", true, [revertOf("aaa"), ourFix(patch({ added: "43" }))]],
  [
    "the revert of a person's commit",
    false,
    [revertOf("ccc"), { commit: "ccc", message: "Mine\n" }, ourFix(patch({ added: "43" }))],
  ],
])("with %s on the branch, a fix counts as undone: %s", (_, undone, commits) => {
  expect(wasReverted(commits, patch())).toBe(undone);
});
