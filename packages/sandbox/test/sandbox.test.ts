import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { freePort, needs, rangeRepo, SANDBOX, startHost, tempDir } from "@patchproof/test-kit";
import { localHost, openRepository } from "@patchproof/workspace/kit";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { bubblewrap } from "../src/index.js";

beforeEach((context) => needs(context, SANDBOX));

const serve = (port, text) =>
  `http.createServer((_, out) => out.end("${text}")).listen(${port}, "127.0.0.1", () => fs.writeFileSync("up", ""))`;
const fetchFrom = (url) =>
  `fetch("${url}").then((got) => got.text()).then((text) => process.stdout.write(text))`;

async function open(host = localHost(), options = {}) {
  const { dir, commits } = rangeRepo();
  const repository = await openRepository(host, dir, {
    sandbox: bubblewrap(),
    requireSandbox: true,
    ...options,
  });
  onTestFinished(async () => expect(await repository.dispose()).toEqual({ removed: true }));
  const workspace = await repository.createWorkspace(commits[0]);
  const holds = async (shell, how = {}) => (await workspace.exec({ shell }, how)).outcome.exitCode === 0;
  return { dir, workspace, holds, other: () => repository.createWorkspace(commits[0]) };
}

test("a command writes only to its workspace, and sees no other, nor the source, nor this process", async () => {
  const { dir, workspace, holds, other } = await open();
  const [second, outside] = [await other(), tempDir({ file: "" })];
  const scratch = `/tmp/pp-sandbox-${process.pid}`;
  const checks = {
    [`touch a ~/a "$TMPDIR/a" ${workspace.tools}/a ${scratch} /dev/shm/a`]: true,
    "test -w /usr || test -w /etc || test -w /": false,
    "grep -q '^CapEff:.*[1-9a-f]' /proc/self/status": false,
    "test -s /etc/shadow": false,
    [`test -e ${dir} || test -e ${second.root} || test -e ${outside}`]: false,
    [`test -e /proc/${process.pid}`]: false,
    "cd .. && mv repo elsewhere": false,
  };
  for (const [script, expected] of Object.entries(checks))
    expect([script, await holds(script)]).toEqual([script, expected]);
  expect(existsSync(scratch)).toBe(false);
});

test("a link does not make the harness read or write outside the workspace", async () => {
  const { workspace, holds } = await open();
  const outside = tempDir({ secret: "x" });
  await holds(`ln -s ${outside} out`);
  expect(await workspace.readFile("out/secret")).toBeUndefined();
  await expect(workspace.writeFile("out/secret", "y")).rejects.toThrow("leads out");
});

test("toolchains under the user's home work, and the rest of it stays out of sight", async () => {
  const program = (text) => `#!/bin/sh\ncat "$(dirname "$(realpath "$0")")/${text}"`;
  const home = tempDir({
    ".nvm/v1/bin/one": program("../lib/data"),
    ".nvm/v1/lib/data": "1",
    ".local/share/tool/bin/two": program("../lib/data"),
    ".local/share/tool/lib/data": "2",
    ".local/share/keyring": "SECRET",
    ".local/bin/.keep": "",
    ".cargo/bin/three": "#!/bin/sh\necho 3",
    ".cargo/credentials.toml": "SECRET",
    "agent/node_modules/a/run": program("../b/data"),
    "agent/node_modules/b/data": "4",
    "agent/.env": "SECRET",
  });
  symlinkSync(join(home, ".local/share/tool/bin/two"), join(home, ".local/bin/two"));
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", `${home}/.nvm/v1/bin:${home}/.local/bin:${home}/.cargo/bin:${home}:/usr/bin:/bin`);
  const { workspace, holds } = await open();
  expect((await workspace.exec({ shell: "one; two; three" })).stdout.text).toBe("123\n");
  const agent = [join(home, "agent/node_modules/a/run")];
  expect((await workspace.exec(agent)).outcome).toMatchObject({ kind: "spawn_failed", code: "ENOENT" });
  expect((await workspace.exec(agent, { showProgram: true })).stdout.text).toBe("4");
  expect(await holds(`grep -r SECRET ${home}`)).toBe(false);
  expect(
    await holds("test -s ~/agent/.env && ! test -e ~/.cargo/credentials.toml", {
      inheritHome: true,
      mounts: [{ path: "~/agent" }],
    }),
  ).toBe(true);
});

test("a program that pnpm installed brings its packages, unless its launcher lies in the workspace", async () => {
  const store = "global/.pnpm";
  const home = tempDir({
    [`${store}/a@1/node_modules/a/main.js`]: 'console.log(require("b"))',
    [`${store}/b@1/node_modules/b/index.js`]: "module.exports = 42",
    "global/node_modules/.keep": "",
  });
  symlinkSync("../../b@1/node_modules/b", join(home, store, "a@1/node_modules/b"));
  symlinkSync("../.pnpm/a@1/node_modules/a", join(home, "global/node_modules/a"));
  const launcher = (to) =>
    `#!/bin/sh\nbasedir=$(dirname "$0")\nexec node  "$basedir/${to}/node_modules/a/main.js" "$@"\n`;
  const { workspace } = await open();
  const [installed, planted] = [join(home, "a"), join(workspace.tools, "a")];
  writeFileSync(installed, launcher("global"), { mode: 0o755 });
  writeFileSync(planted, launcher(relative(workspace.tools, join(home, "global"))), { mode: 0o755 });
  const printed = async (program) => (await workspace.exec([program], { showProgram: true })).stdout.text;
  expect([await printed(installed), await printed(planted)]).toEqual(["42\n", ""]);
});

test("a command is asked to stop before it is killed, and nothing that it started outlives it", async () => {
  const { workspace } = await open();
  const stop = new AbortController();
  const marker = `sleep 300.${process.pid}`;
  const { stdout, outcome } = await workspace.exec(
    {
      shell: `trap 'sleep 0.2; echo bye; exit' INT; (env -i setsid ${marker} &); echo up; while :; do sleep 0.05; done`,
    },
    { signal: stop.signal, stopSignal: "SIGINT", graceMs: 60_000, onStdout: () => stop.abort() },
  );
  expect([stdout.text, outcome.kind]).toEqual(["up\nbye\n", "aborted"]);
  expect(spawnSync("pgrep", ["-f", `^${marker}`]).status).toBe(1);
});

test("a background process is reached over loopback by its own workspace alone, which gains no network", async () => {
  const { workspace, holds, other } = await open();
  const [port, outside] = [await freePort(), await startHost({})];
  const second = await other();
  const answer = async (at) =>
    (await at.exec(["node", "-e", fetchFrom(`http://127.0.0.1:${port}`)])).stdout.text;
  for (const [at, name] of [
    [workspace, "first"],
    [second, "second"],
  ]) {
    await at.start(["node", "-e", serve(port, name)]);
    await at.exec({ shell: "until test -e up; do sleep 0.05; done" });
  }
  expect([await answer(workspace), await answer(second), await answer(await other())]).toEqual([
    "first",
    "second",
    "",
  ]);
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow();

  // Neither of these may run outside the sandbox.
  for (const name of ["readlink", "nsenter"])
    await holds(
      `mkdir -p ${workspace.tools}/bin; cd ${workspace.tools}/bin; printf '#!/bin/sh\\nexit 1' >${name}; chmod +x ${name}`,
    );
  const reach = `node -e '${fetchFrom(outside.url)}'`;
  expect([await holds(reach), await holds(reach, { network: true }), await answer(workspace)]).toEqual([
    false,
    true,
    "first",
  ]);
});

test("it needs no privileges", async () => {
  const [parent, host] = [tempDir(), localHost()];
  chmodSync(parent, 0o777);
  const drop = process.getuid() === 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : [];
  const ordinary = {
    ...host,
    env: { PATH: "/usr/bin:/bin" },
    exec: (argv, options) =>
      host.exec([...drop, ...(argv.shell ? ["sh", "-c", argv.shell] : argv)], { ...options, cwd: "/" }),
  };
  const view = { own: [parent], mounts: [], toolchain: [], hidden: [], showProgram: false, network: false };
  const confinement = await bubblewrap().prepare(ordinary);
  const { stdout } = await confinement.exec({ shell: "touch made; id -u" }, { cwd: parent }, view);
  expect([Number(stdout.text) > 0, existsSync(join(parent, "made"))]).toEqual([true, true]);

  const shared = await confinement.shareLoopback();
  const namespace = async (from) => (await from.exec("readlink /proc/self/ns/net", {}, view)).stdout.text;
  const [first, second, apart] = [
    await namespace(shared),
    await namespace(shared),
    await namespace(confinement),
  ];
  await shared.close();
  expect([first.startsWith("net:"), first === second, first === apart]).toEqual([true, true, false]);
  expect((await shared.exec("true", {}, view)).outcome).toMatchObject({ kind: "spawn_failed" });
});

test("where it does not work, the repository says why, or refuses to open if it is required", async () => {
  vi.stubEnv(
    "PATH",
    `${tempDir({ bwrap: "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1" })}:${process.env.PATH}`,
  );
  const repository = await openRepository(localHost(), rangeRepo().dir, { sandbox: bubblewrap() });
  await repository.dispose();
  expect(repository.unconfined).toContain("No permissions");
  await expect(open()).rejects.toMatchObject({ code: "SANDBOX_UNAVAILABLE", badInput: true });
});
