// A patch that is taken as proven, on its way to a bare repository.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { git, makeRepo, tempDir, writeFiles } from "@patchproof/test-kit";
import { tempClone } from "@patchproof/workspace-temp-clone";
import { expect, onTestFinished, test } from "vitest";
import { decideDelivery } from "../src/decide-delivery.js";
import { digest } from "../src/deliver.js";
import { approve, listHeld } from "../src/index.js";
import { locate } from "../src/target.js";

async function remote() {
  const { dir, commits } = makeRepo({ f: "base\n" }, { f: "bug\n" }, { f: "fix\n" }, { f: "other\n" });
  const [trusted, head, fixed, other] = commits;
  const [bare, heldDir] = [tempDir(), tempDir()];
  git(bare, "clone", "--bare", dir, ".");
  const move = (branch, commit) => git(bare, "update-ref", `refs/heads/${branch}`, commit);
  move("topic", head);
  move("main", trusted);
  const repository = await tempClone().open(`file://${bare}`);
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  await repository.fetch({ url: `file://${bare}` }, "refs/heads/topic");

  async function decide({ repo = `file://${bare}`, to = fixed, flags = [], ...terms } = {}) {
    const fixTarget = await locate({ repo, branch: "topic" }, undefined);
    return decideDelivery(
      { fixTarget, repository, head, key: "key" },
      { patch: Buffer.from(`${git(dir, "diff", "--full-index", head, to)}\n`), summary: "Proven." },
      { flags, changedFiles: ["f"] },
      { mode: "live", autonomy: "auto", executor: "temp-clone", trusted, ...terms },
      { dir: tempDir(), heldDir },
    );
  }
  return { bare, heldDir, head, other, move, decide, tip: () => git(bare, "rev-parse", "topic") };
}

const WAITS = { autonomy: "auto_with_approval" };

test.each([
  ["at observe", { autonomy: "observe" }, "none", "only recorded"],
  ["in a dry run", { mode: "dry_run" }, "rehearsed", "--live would push to topic"],
  ["in a dry run that would wait", { mode: "dry_run", ...WAITS }, "rehearsed", "would wait for approval"],
  [
    "with a credential in the patch",
    { flags: [{ kind: "secret_in_patch" }], ...WAITS },
    "failed",
    "never delivered",
  ],
])("%s, nothing is pushed or held", async (_, terms, kind, reason) => {
  const { decide, tip, head, heldDir } = await remote();
  expect(await decide(terms)).toMatchObject({ kind, reason: expect.stringContaining(reason) });
  expect([tip(), await listHeld(heldDir)]).toEqual([head, []]);
});

test("a fix that a forced push dropped is not pushed again", async () => {
  const { bare, decide, tip, head, move } = await remote();
  expect(await decide()).toMatchObject({ kind: "delivered", commit: tip() });
  expect(git(bare, "show", "topic:f")).toBe("fix");
  move("topic", head);
  expect(await decide()).toMatchObject({ kind: "held", reason: expect.stringContaining("undone") });
  expect(tip()).toBe(head);
});

test("one patch waits however its repository is written, and another patch has another id", async () => {
  const { bare, decide, heldDir, other } = await remote();
  const { id } = await decide(WAITS);
  expect(await decide({ ...WAITS, repo: `file://${bare}/` })).toMatchObject({ kind: "held", id });
  expect(await listHeld(heldDir)).toMatchObject([{ id }]);
  await decide({ ...WAITS, to: other });
  expect(await listHeld(heldDir)).toHaveLength(2);
});

test("an approval delivers nothing once the branch has moved, and the patch is kept", async () => {
  const { decide, heldDir, move, other, tip } = await remote();
  const { id } = await decide(WAITS);
  move("topic", other);
  expect(await approve(id, { dir: tempDir(), heldDir, executor: () => tempClone() })).toMatchObject({
    kind: "failed",
    failure: { code: "HEAD_MOVED" },
  });
  expect([tip(), await listHeld(heldDir)]).toMatchObject([other, [{ id }]]);
});

const PROPOSES = { autonomy: "propose" };
const named = (head, name) =>
  name.replace("ID", `${head.slice(0, 10)}-${digest("topic", "key").slice(0, 6)}`);

test.each([
  [[], "patchproof/ID"],
  [["patchproof"], "patchproof-ID"],
  [["patchproof/ID/notes"], "patchproof-ID"],
  [["patchproof/ID", "patchproof-ID/notes"], "patchproof-ID-2"],
])(
  "beside the branches %j a fix goes to %s, where a rerun finds it once they are gone",
  async (others, name) => {
    const { bare, heldDir, decide, head, other, move } = await remote();
    for (const branch of others) move(named(head, branch), other);
    const { commit } = await decide(PROPOSES);
    expect(git(bare, "rev-parse", named(head, name))).toBe(commit);
    for (const branch of others) git(bare, "update-ref", "-d", `refs/heads/${named(head, branch)}`, other);
    // As on another machine.
    rmSync(join(heldDir, "delivered"), { recursive: true });
    expect(await decide(PROPOSES)).toMatchObject({
      kind: "already",
      reason: expect.stringContaining(`${named(head, name)}.`),
    });
  },
);

test("a host's rule against a side branch is not got round, and it is said when every name is taken", async () => {
  const { bare, decide, head, other, move } = await remote();
  writeFiles(bare, { "hooks/update": '#!/bin/sh\ncase "$1" in */patchproof/*) exit 1; esac' });
  expect(await decide(PROPOSES)).toMatchObject({ kind: "failed", failure: { code: "PUSH_FAILED" } });
  for (const name of ["patchproof", "patchproof-ID", "patchproof-ID-2"]) move(named(head, name), other);
  expect(await decide(PROPOSES)).toMatchObject({ kind: "failed", failure: { code: "NO_FREE_BRANCH" } });
});
