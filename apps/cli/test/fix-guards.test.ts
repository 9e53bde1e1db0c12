// `fix` when the world around it is less tidy.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, git, RANGE, runCli, startHost, tempDir, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { fix, FIX, remoteOf } from "./fix-helpers.js";

test("a policy that is tightened during the work stops the delivery", async () => {
  const { work, args, tip } = remoteOf();
  const head = tip();
  git(work, "checkout", "-q", "main");
  writeFiles(work, { ".patchproof.yml": "autonomy: observe" });
  git(work, "add", "--all");
  git(work, "commit", "-m", "No more fixes");
  const outcome = await fix(
    [...args, "--live", "--autonomy", "auto", "--sandbox", "off"],
    `${FIX} git -C ${work} push -q origin main`,
  );
  expect([outcome.status, outcome.delivery.kind, tip()]).toEqual(["proven", "paused", head]);
});

test("a test that is flaky on the target excuses nothing at the head", async () => {
  const mark = join(tempDir(), "mark");
  const flaky = `const fs = require("node:fs");
require("node:test")("t", () => { fs.appendFileSync("${mark}", "x"); if (fs.statSync("${mark}").size % 2 === 0) throw new Error("no"); });`;
  const broken = 'require("node:test")("t", () => { throw new Error("no"); });';
  const { args } = remoteOf(
    { "test/t.test.js": flaky },
    { "test/t.test.js": broken, "test/down.test.js": RANGE.hiddenTest },
  );
  const { status, result } = await fix(
    [...args, "--target", "main", "--max-rounds", "1", "--sandbox", "off"],
    FIX,
  );
  expect([readFileSync(mark, "utf8"), status, result.tests.failures]).toMatchObject([
    "xx",
    "unproven",
    [{ id: "test/t.test.js > t" }],
  ]);
});

test("what the agent's test run wrote is not pushed, and what it staged by force is, also with spaces in our folders", async () => {
  const logs = 'require("node:fs").writeFileSync("debug.log", "ran");';
  const { bare, args } = remoteOf({ ".gitignore": "*.dat", "test/up.test.js": logs + RANGE.visibleTest });
  const folder = tempDir({ "Application Support/.keep": "", [`temp 100% ${"long ".repeat(30)}/.keep`]: "" });
  const [home, temp] = readdirSync(folder).map((name) => join(folder, name));
  const { delivery, result } = await fix(
    [...args, "--live", "--autonomy", "auto"],
    `${FIX} node --test; echo 1 >table.dat; git add -f table.dat`,
    { env: { PATCHPROOF_HOME: home, TMPDIR: temp } },
  );
  expect([delivery.kind, result.flags], result.reason).toEqual([
    "delivered",
    [{ kind: "output_left_out", detail: expect.stringContaining("debug.log") }],
  ]);
  expect(git(bare, "diff", "--name-only", "topic^", "topic")).toBe("index.js\ntable.dat");
});

test("a held patch is shown and rejected by its id alone, with one from a later release beside it", async () => {
  const env = { PATCHPROOF_HOME: tempDir({ "held/later.json": { formatVersion: 99 } }) };
  const { delivery } = await fix([...remoteOf().args, "--live", "--autonomy", "auto_with_approval"], FIX, {
    env,
  });
  expect(await runCli(["approve", "--reject"], { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("needs the id"),
  });
  const { held } = JSON.parse((await runCli(["approve", delivery.id, "--show", "--json"], { env })).stdout);
  expect(held).toMatchObject([
    { id: delivery.id, action: "push", patch: expect.stringContaining("Math.abs") },
  ]);
  expect((await runCli(["approve", delivery.id, "--reject"], { env })).exitCode).toBe(0);
});

test("a token in --repo is in no output and no stored file", async () => {
  const [{ url }, token] = [await startHost({}), "made-up-token-0123456789"];
  const repo = `${url.replace("//", `//me:${token}@`)}/o/r.git`;
  const { status, stdout, stderr, dir } = await fix(
    ["--repo", repo, "--branch", "topic", "--executor", "temp-clone"],
    FIX,
  );
  const stored = Object.keys(fingerprint(dir)).map((file) => readFileSync(join(dir, file), "utf8"));
  expect([status, stored.length > 0]).toEqual(["failed", true]);
  expect([stdout, stderr, ...stored].join()).not.toContain(token);
});
