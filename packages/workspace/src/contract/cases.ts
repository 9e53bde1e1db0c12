import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { toFailureRecord } from "@patchproof/errors";
import { ANSWER, contentsOf, defineCase, type ExecutorCase, sh } from "./fixture.js";

const WRITER = "(while :; do echo x >>grows; sleep 0.05; done) & until test -s grows; do sleep 0.05; done";
const STILL = 'a=$(wc -c <grows); sleep 0.3; test "$a" = "$(wc -c <grows)"';

/** What every executor has to do. Each case runs under any test framework. */
export const workspaceContract: readonly ExecutorCase[] = [
  defineCase("plans without a trace", async ({ harness: { executor } }) => {
    const plan = executor.plan("https://me:secret@127.0.0.1:1/a/b.git");
    assert.ok(plan.steps.length > 0);
    assert.doesNotMatch(plan.steps.join(), /secret/);
    await assert.rejects(async () => executor.open("--upload-pack=x"), { badInput: true });
  }),

  defineCase("fails with a record", async ({ harness: { executor, options }, dir }) => {
    const outcome = await executor.execute(executor.plan(`file://${dir}-gone`), options);
    assert.ok(!outcome.ok);
    assert.deepEqual(
      [outcome.failure.class, outcome.failure.retryable, outcome.failure.hint !== ""],
      ["config", false, true],
    );
  }),

  defineCase("hides the future", async ({ workspace, base, fix }) => {
    const at = await workspace();
    assert.equal(await sh(at, "git log --all --reflog --format=%H; git remote"), base);
    const found = await sh(
      at,
      `git cat-file --batch-all-objects --batch; git cat-file -p ${fix} || cat file`,
    );
    assert.ok(found.endsWith("base") && !found.includes(ANSWER));
  }),

  defineCase("leaves the source alone", async ({ workspace, dir }) => {
    await writeFile(join(dir, "file"), "not committed");
    const before = await contentsOf(dir);
    const at = await workspace();
    await sh(at, "echo x >file; git commit -qam x; git branch -f side; git config x.y z; git gc -q");
    await at.capturePatch();
    assert.deepEqual(await contentsOf(dir), before);
  }),

  defineCase("runs commands exactly", async ({ workspace }) => {
    const at = await workspace();
    const odd = `-a "b" 'c' $d \`e\` \\\nf é`;
    const echoed = await at.exec(
      ["sh", "-c", 'printf "%s|%s|%s" "$1" "$ODD" "$PWD"; echo e >&2; exit 255', "sh", odd],
      { env: { ODD: odd } },
    );
    assert.deepEqual(
      [echoed.stdout.text, echoed.stderr.text, echoed.outcome],
      [`${odd}|${odd}|${at.root}`, "e\n", { kind: "exited", exitCode: 255 }],
    );
    const stdin = Buffer.from(Array.from({ length: 300_000 }, (_, i) => i % 256));
    await at.exec({ shell: "cat >in" }, { stdin });
    assert.ok((await at.readFile("in"))?.equals(stdin));
    assert.equal((await at.exec(["no-such-program"])).outcome.kind, "spawn_failed");
    const talk = new PassThrough();
    const answered = await at.exec(
      { shell: "echo ask; read -r x; echo $x" },
      { stdin: talk, onStdout: () => talk.writableEnded || talk.end("told\n") },
    );
    assert.equal(answered.stdout.text, "ask\ntold\n");
  }),

  defineCase("runs many at once", async ({ workspace }) => {
    const at = await workspace();
    const script = "touch at-$0; until test $(ls at-* | wc -l) = 12; do sleep 0.2; done";
    const results = await Promise.all(
      Array.from({ length: 12 }, (_, i) => at.exec(["sh", "-c", script, String(i)], { timeoutMs: 120_000 })),
    );
    for (const { outcome, stderr } of results)
      assert.deepEqual([outcome, stderr.text], [{ kind: "exited", exitCode: 0 }, ""]);
  }),

  defineCase("ends every process", async ({ workspace }) => {
    const at = await workspace();
    await sh(at, WRITER);
    await sh(at, `${STILL}; rm grows`);
    for (const [trap, last] of [
      ["echo bye; exit", "up\nbye\n"],
      ["", "up\n"],
    ] as const) {
      const stop = new AbortController();
      const options = { signal: stop.signal, onStdout: () => stop.abort(), graceMs: trap ? 60_000 : 100 };
      const { outcome, stdout } = await at.exec(
        { shell: `trap '${trap}' TERM; ${WRITER}; echo up; while :; do sleep 0.05; done` },
        options,
      );
      assert.deepEqual([outcome.kind, stdout.text], ["aborted", last]);
      await sh(at, STILL);
    }
  }),

  defineCase("holds a process between commands", async ({ workspace }) => {
    const at = await workspace();
    const writer = await at.start({ shell: `${WRITER}; wait` });
    await sh(at, "until test -s grows; do sleep 0.05; done");
    await sh(at, 'a=$(wc -c <grows); until test "$a" != "$(wc -c <grows)"; do sleep 0.05; done');
    assert.equal((await writer.stop()).outcome.kind, "aborted");
    await sh(at, STILL);
    assert.equal((await (await at.start(["no-such-program"])).ended).outcome.kind, "spawn_failed");
    const left = await at.start(["sleep", "600"]);
    await at.dispose();
    assert.equal((await left.ended).outcome.kind, "aborted");
  }),

  defineCase("keeps files inside", async ({ workspace }) => {
    const at = await workspace();
    await at.writeFile("a b/é", "x");
    await sh(at, "ln -s /etc out; ln -s file link");
    assert.deepEqual(
      await Promise.all(["a b/é", "out/passwd", "link", "none"].map((path) => at.readFile(path))),
      [Buffer.from("x"), undefined, undefined, undefined],
    );
    await assert.rejects(at.writeFile("out/patchproof-contract/x", ""), /leads out/);
    await assert.rejects(at.writeFile("file", "", { exclusive: true }), { code: "FILE_EXISTS" });
  }),

  defineCase("moves patches whole", async ({ workspace, base }) => {
    const template = await (await (await workspace()).freeze()).template(base);
    const [first, second] = [await template.createWorkspace(), await template.createWorkspace()];
    await sh(
      first,
      String.raw`printf '\0\377' >'é b'; chmod +x 'é b'; git mv file moved; git commit -qm x; touch ~/note`,
    );
    assert.equal(await sh(second, "ls -A . ~ | grep -c -e moved -e note || true"), "0");
    await second.applyPatch(await first.capturePatch());
    assert.equal(
      await sh(second, "test -x 'é b'; test ! -e file; cat moved; od -An -tx1 'é b'"),
      "base 00 ff",
    );
    await first.dispose();
    assert.equal(await sh(await template.createWorkspace(), "ls; ls ~; git log --format=%s"), "file\nbase");
  }),

  defineCase("obeys no agent's git", async ({ workspace }) => {
    const at = await workspace();
    const trap = `touch ${at.root}/sprung`;
    await sh(
      at,
      `git config core.fsmonitor '${trap}'; git config filter.x.clean '${trap}'; echo '* filter=x' >.gitattributes; cp .git/config ~/.gitconfig; echo y >file`,
    );
    const patch = await at.capturePatch();
    await at.toCommitForm(patch);
    assert.deepEqual([patch.changes.length, await at.readFile("sprung")], [2, undefined]);
  }),

  defineCase("pushes, never by force", async ({ workspace, open, base, dir, git, fix }) => {
    const [at, repository, remote] = [await workspace(), await open(), { url: `file://${dir}` }];
    await sh(at, String.raw`printf 'a\r\n' >x.bat`);
    const { commit, tree } = await repository.commit(
      base,
      await at.toCommitForm(await at.capturePatch()),
      "Message",
    );
    await repository.push(remote, commit, "topic");
    assert.deepEqual(
      [await git("rev-parse", "topic^{tree}"), await git("cat-file", "-s", "topic:x.bat")],
      [tree, "2"],
    );
    assert.equal(
      toFailureRecord(await repository.push(remote, commit, "side").catch((error: unknown) => error)).class,
      "conflict",
    );
    assert.deepEqual(
      [await repository.fetch(remote, "refs/heads/side"), await repository.fetch(remote, "refs/heads/none")],
      [fix, undefined],
    );
    await assert.rejects(repository.push(remote, commit, "a:b"), { badInput: true });
  }),
];
