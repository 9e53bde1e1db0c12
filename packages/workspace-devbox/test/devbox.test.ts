import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { needs, rangeRepo, SSHD, startSshd, tempDir, waitFor } from "@patchproof/test-kit";
import { beforeEach, expect, test, vi } from "vitest";
import { devbox } from "../src/index.js";

beforeEach((context) => needs(context, SSHD));

test("failures have their class: an unknown host key, a box that is down, a provision that fails", async () => {
  const { sshConfig } = await startSshd();
  const classes: string[] = [];
  for (const options of [{ hosts: ["stranger"] }, { hosts: ["down"] }, { provision: "exit 1" }]) {
    const executor = devbox({ sshConfig, ...options });
    classes.push((await executor.execute(executor.plan("file:///none"))).failure.class);
  }
  expect(classes).toEqual(["auth", "network", "build"]);
});

test("it takes a host that answers, shares one connection, and passes on nothing of this machine's", async () => {
  const { home, ...box } = await startSshd();
  const { dir, commits } = rangeRepo();
  vi.stubEnv("TZ", "Asia/Tokyo");
  // Too long for the path of a socket.
  const long = "long".repeat(30);
  vi.stubEnv("TMPDIR", join(tempDir({ [`${long}/.keep`]: "" }), long));
  const repository = await devbox({ hosts: ["down", "box"], ...box }).open(dir);
  const workspace = await repository.createWorkspace(commits[0]);
  const ports =
    "p=$$; until grep -q ^sshd /proc/$p/comm; do p=$(ps -o ppid= -p $p | tr -d ' '); done; echo $p $TZ";
  const [first, second] = [await workspace.exec({ shell: ports }), await workspace.exec({ shell: ports })];
  expect([first.stdout.text, second.stdout.text]).toEqual([
    expect.stringMatching(/^\d+\n$/),
    first.stdout.text,
  ]);

  // That is the sshd of this test's own connection.
  const running = workspace.exec("sleep 300");
  execFileSync("kill", ["-KILL", first.stdout.text.trim()]);
  expect((await running).outcome).toMatchObject({
    kind: "spawn_failed",
    message: expect.stringContaining("connection lost"),
  });
  expect(await repository.dispose()).toMatchObject({
    removed: false,
    reason: expect.stringContaining("did not confirm"),
  });
  await waitFor(() => readdirSync(box.dir).length === 0);
  expect(readdirSync(home)).toEqual([".profile"]);
});
