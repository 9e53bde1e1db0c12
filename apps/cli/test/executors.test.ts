import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ownerMark } from "@patchproof/storage";
import {
  fingerprint,
  isRunning,
  needs,
  rangeRepo,
  runCli,
  SANDBOX,
  SSHD,
  startCli,
  startSshd,
  tempDir,
  waitFor,
  writeFiles,
} from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { FIX } from "./fix-helpers.js";

const suiteOf = (repo, script, settings = {}) =>
  tempDir({
    "s.json": {
      agents: { a: { driver: "command", command: ["sh", "-ec", script] } },
      tasks: [{ id: "t", repo, prompt: "p", solution: "HEAD" }],
      ...settings,
    },
  });
const EVAL = ["eval", "s.json", "--full-execution", "--json"];
const pidsIn = (dir) => readdirSync(dir).map((name) => Number(readFileSync(join(dir, name))));

test("two processes work eight times each on one checkout; one is killed, and gc removes only what it left", async () => {
  const { dir } = rangeRepo();
  // Git renews the date of an object that it finds there instead of writing it.
  const state = () =>
    Object.entries(fingerprint(dir, true)).map(([path, print]) => [
      path,
      path.includes("/objects/") ? print.split(" ", 2) : print,
    ]);
  const [before, TMPDIR, gate] = [state(), tempDir(), tempDir()];
  const start = () => {
    const marks = tempDir();
    const script = `echo $$ >${marks}/$(basename $(dirname $PWD)); until [ -e ${gate}/open ]; do sleep 0.2; done; ${FIX}`;
    const args = [
      ...EVAL,
      "--executor",
      "worktree",
      "--trials",
      "8",
      "--concurrency",
      "8",
      "--sandbox",
      "off",
    ];
    return { marks, ...startCli(args, { cwd: suiteOf(dir, script), env: { TMPDIR } }) };
  };
  const [doomed, survivor] = [start(), start()];
  await waitFor(() => [doomed, survivor].every(({ marks }) => pidsIn(marks).filter(Boolean).length === 8));
  doomed.child.kill("SIGKILL");
  await doomed.result;

  expect((await runCli(["gc"], { env: { TMPDIR } })).exitCode).toBe(0);
  const present = ({ marks }) => readdirSync(marks).filter((name) => existsSync(join(TMPDIR, name))).length;
  await waitFor(() => !pidsIn(doomed.marks).some(isRunning));
  expect([present(doomed), present(survivor)]).toEqual([0, 8]);
  writeFiles(gate, { open: "" });
  expect(JSON.parse((await survivor.result).stdout).summary).toMatchObject({ passed: 8 });
  expect([readdirSync(TMPDIR), state()]).toEqual([[], before]);
});

test("a local repository is evaluated on a provisioned devbox, confined, and the box is released", async (context) => {
  needs(context, `${SSHD} && ${SANDBOX}`);
  const { sshConfig, dir } = await startSshd();
  const script = `case $PWD in ${dir}/*) ;; *) exit 1 ;; esac; ! grep -rsl -e 'Math.abs' -e '"down"' ${dir} || exit 1; ! ls ${dir}/*/*store* || exit 1; ${FIX}`;
  const devbox = {
    provision: "echo booting; echo box",
    release: "echo $PATCHPROOF_DEVBOX >>released",
    sshConfig,
    dir,
  };
  const cwd = suiteOf(rangeRepo().dir, script, { devbox, executor: "devbox" });
  const idle = await runCli(["eval", "s.json", "--agent", "codex"], {
    cwd,
    env: { CODEX_API_KEY: "", OPENAI_API_KEY: "" },
  });
  expect([idle.stdout.includes("no credential"), existsSync(join(cwd, "released"))]).toEqual([true, false]);

  const { stdout, temp } = await runCli(EVAL, { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ results: [{ passed: true, confined: true }], warnings: [] });
  expect([readFileSync(join(cwd, "released"), "utf8"), readdirSync(dir), readdirSync(temp)]).toEqual([
    "box\n",
    [],
    [],
  ]);
});

test("a dropped connection leaves nothing on the devbox, and gc releases it", async (context) => {
  needs(context, SSHD);
  const { sshConfig, dir } = await startSshd();
  const [marks, env] = [tempDir(), { PATCHPROOF_HOME: tempDir(), TMPDIR: tempDir() }];
  const devbox = { provision: "echo box", release: "touch released", sshConfig, dir };
  const cwd = suiteOf(rangeRepo().dir, `setsid sleep 300 & echo $! >${marks}/a; echo $$ >${marks}/b; wait`, {
    devbox,
    executor: "devbox",
    sandbox: "off",
  });
  const { child, result } = startCli(EVAL, { cwd, env });
  await waitFor(() => pidsIn(marks).filter(Boolean).length === 2);
  expect(JSON.parse((await runCli(["gc", "--json"], { env })).stdout).leftovers).toEqual([]);
  child.kill("SIGKILL");
  await result;
  await waitFor(() => readdirSync(dir).length === 0 && !pidsIn(marks).some(isRunning));

  // As after a restart of the box.
  writeFiles(dir, { "patchproof-devbox-old/keeper": String(child.pid), "mine/keeper": String(child.pid) });
  const config = join(tempDir({ "c.json": { devbox: { hosts: "box", sshConfig, dir } } }), "c.json");
  await runCli(["gc", "--config", config], { env });
  expect([existsSync(join(cwd, "released")), readdirSync(dir), readdirSync(env.TMPDIR)]).toEqual([
    true,
    ["mine"],
    [],
  ]);
});

test("a damaged lease keeps gc from no other box", async () => {
  const cwd = tempDir();
  const owner = ownerMark().replace(/ \d+ .*/, ` ${spawnSync("true").pid} gone`);
  const lease = { formatVersion: 1, owner, destination: "box", release: "touch released", cwd };
  const home = tempDir({ "leases/a.json": "", "leases/b.json": lease });
  const { exitCode, stdout } = await runCli(["gc"], { env: { PATCHPROOF_HOME: home } });
  expect([exitCode, stdout, readdirSync(cwd)]).toEqual([
    1,
    expect.stringContaining("a.json: This file is damaged"),
    ["released"],
  ]);
});
