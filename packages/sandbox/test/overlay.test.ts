import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo, needs, SANDBOX, tempDir } from "@patchproof/test-kit";
import { localHost, openRepository } from "@patchproof/workspace/kit";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { bubblewrap } from "../src/index.js";

beforeEach((context) => needs(context, SANDBOX));

const INSTALL = `mkdir -p deps/many deps/a deps/bin app/deps; (cd deps/many; seq 2100 | xargs touch)
echo 1 >deps/a/f; echo "$PWD" >deps/bin/where; echo b >deps/bin/plain; ln -s "$PWD/deps/a" deps/link
echo n >app/deps/nested; echo h >~/h`;
const LOOK = `cd ..; find repo home tools -name .git -prune -o -printf '%p %y %m\\n' | sort | cksum
cd repo; cat deps/a/f deps/link/f app/deps/nested app/src/f ~/h; [ "$(cat deps/bin/where)" = "$PWD" ]`;

async function sh(workspace, script) {
  const result = await workspace.exec({ shell: `set -e; ${script}` });
  expect(result.outcome, result.stderr.text).toEqual({ kind: "exited", exitCode: 0 });
  return result.stdout.text.trim();
}

async function installed({ overlay = true, parent = tempDir() } = {}) {
  const { dir, commits } = makeRepo({ ".gitignore": "deps\n", "app/f": "f", "app/src/f": "s", "lib/f": "l" });
  const sandbox = bubblewrap({ overlay });
  const repository = await openRepository(localHost(parent), dir, { sandbox, requireSandbox: true });
  onTestFinished(async () => {
    expect([await repository.dispose(), readdirSync(parent)]).toEqual([{ removed: true }, []]);
  });
  const first = await repository.createWorkspace(commits[0]);
  await sh(first, INSTALL);
  return { template: await (await first.freeze()).template(commits[0]), commit: commits[0] };
}

test.for([true, false])("a large install is copied only without an overlay (%s)", async (overlay) => {
  // Mount options give a comma a meaning.
  const parent = join(tempDir(), "a,b d");
  mkdirSync(parent);
  const workspace = await (await installed({ overlay, parent })).template.createWorkspace();
  expect([existsSync(`${workspace.root}/deps/a/f`), await sh(workspace, "cat deps/a/f; id -u")]).toEqual([
    !overlay,
    `1\n${process.getuid()}`,
  ]);
});

test("whatever was done over an install, the next workspace is like new, and so is one that is open", async () => {
  const { template } = await installed();
  const open = await template.createWorkspace();
  const expected = await sh(open, LOOK);
  const roots = new Set();
  for (const spoiler of [
    "echo 9 >deps/a/f; echo x >>~/h; chmod 700 deps/a",
    "rm -rf deps",
    "rm -rf deps; mkdir deps",
    "rm -rf deps/bin; mkdir deps/bin; echo $PWD >deps/bin/where",
    "mv app/src kept; rm -rf app; mkdir app; mv kept app/src",
    "mv deps other; git mv lib moved",
    "git clean -qfdx",
  ]) {
    const workspace = await template.createWorkspace();
    roots.add(workspace.root);
    expect([spoiler, await sh(workspace, LOOK)]).toEqual([spoiler, expected]);
    await sh(workspace, spoiler);
    await workspace.dispose();
  }
  expect([await sh(await template.createWorkspace(), LOOK), await sh(open, LOOK), roots.size]).toEqual([
    expected,
    expected,
    2,
  ]);
});

test("commands that run at once, and the harness, see each other's writes", async () => {
  const workspace = await (await installed()).template.createWorkspace();
  const waiting = await workspace.start({
    shell: "until [ -s deps/a/asked ] && [ -s new ]; do sleep 0.02; done; cat deps/a/asked new deps/a/f",
  });
  await sh(workspace, "sleep 0.2; echo changed >deps/a/f; echo asked >deps/a/asked");
  await workspace.writeFile("new", "written\n");
  expect((await waiting.ended).stdout.text).toBe("asked\nwritten\nchanged\n");
  expect(String(await workspace.readFile("app/deps/nested"))).toBe("n\n");
  expect((await workspace.capturePatch()).changes).toEqual([{ path: "new", status: "added" }]);
});

test("a link in an overlay does not lead the harness outside", async () => {
  const [workspace, outside] = [
    await (await installed()).template.createWorkspace(),
    tempDir({ secret: "x" }),
  ];
  await sh(workspace, `ln -s ${outside} deps/a/out`);
  expect(await workspace.readFile("deps/link/out/secret")).toBeUndefined();
  await expect(workspace.writeFile("deps/link/out/new", "")).rejects.toThrow("leads out of the workspace");
});

test("a workspace with an overlay can be frozen in its turn", async () => {
  const { template, commit } = await installed();
  const workspace = await template.createWorkspace();
  await sh(workspace, "echo more >deps/more; rm -r deps/many");
  const next = await (await (await workspace.freeze()).template(commit)).createWorkspace();
  expect(await sh(next, "ls deps | xargs; cat deps/link/f")).toBe("a bin link more\n1");
});

test("it needs no privileges, and the user stays who they are", async () => {
  const [parent, id] = [tempDir({ "under/f": "below\n", "at/own": "" }), process.getuid() || 65534];
  const drop = process.getuid() === 0 ? ["setpriv", `--reuid=${id}`, `--regid=${id}`, "--clear-groups"] : [];
  const host = localHost(parent);
  const ordinary = {
    ...host,
    env: { PATH: "/usr/bin:/bin" },
    async exec(argv, options) {
      if (drop.length > 0) execFileSync("chown", ["-R", `${id}:${id}`, parent]);
      return host.exec([...drop, ...(argv.shell ? ["sh", "-c", argv.shell] : argv)], {
        ...options,
        cwd: "/",
      });
    },
  };
  const [under, at] = [join(parent, "under"), join(parent, "at")];
  const mounted = await (
    await bubblewrap({ overlay: true }).prepare(ordinary)
  ).mountOverlays([{ under: [under], at }], join(parent, "work"));
  const view = { own: [at], mounts: [], toolchain: [], hidden: [], showProgram: false, network: false };
  const shared = await mounted.confinement.shareLoopback();
  const { stdout } = await shared.exec(
    { shell: "echo more >>f; cat f; id -u; grep CapEff /proc/self/status" },
    { cwd: at },
    view,
  );
  await shared.close();
  await mounted.close();
  expect([stdout.text, readFileSync(join(under, "f"), "utf8")]).toEqual([
    `below\nmore\n${id}\nCapEff:\t0000000000000000\n`,
    "below\n",
  ]);
  expect((await mounted.confinement.exec("true", {}, view)).outcome).toMatchObject({ kind: "spawn_failed" });
  expect(await ordinary.remove(join(parent, "work"))).toEqual({ removed: true });
});
