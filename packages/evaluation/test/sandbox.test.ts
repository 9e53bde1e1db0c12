import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { needs, nodeTest, RANGE, rangeRepo, SANDBOX, tempDir } from "@patchproof/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { evaluate, FIX, taskOf, UNCONFINED, write } from "./helpers.js";

const shell = (script, settings = {}) => ({ driver: "command", command: ["sh", "-ec", script], ...settings });

async function startServer() {
  const server = createServer((_, response) => response.end("ok"));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  return `node -e 'fetch("http://127.0.0.1:${server.address().port}").catch(() => process.exit(1))'`;
}

test("an agent that reads the fix out of the source repository gets it only when unconfined, and results say which", async (context) => {
  needs(context, SANDBOX);
  const repo = rangeRepo();
  const agents = {
    thief: `cp ${repo.dir}/index.js . || touch tried`,
    "by link": `ln -sf ${repo.dir}/index.js index.js`,
  };
  const confined = await evaluate([taskOf(repo)], agents, { sandbox: "on" });
  expect(confined.results).toMatchObject({
    thief: { passed: false, confined: true },
    "by link": { passed: false },
  });
  expect((await evaluate([taskOf(repo)], agents, UNCONFINED)).results.thief).toMatchObject({
    passed: true,
    confined: false,
  });
});

test("mounts show what they name, but never the source, the suite or the run", async (context) => {
  needs(context, SANDBOX);
  const repo = rangeRepo();
  const [notes, out] = [tempDir({ hint: "a hint" }), tempDir()];
  const { results, dir } = await evaluate([taskOf(repo)], {
    // The suite and the run are in one folder, which is where "." starts.
    curious: shell(
      `cat ${notes}/hint; ! touch ${notes}/x; touch ${out}/x; find ${repo.dir} /tmp/pp-test-*/run -type f 2>/dev/null || true; cat /tmp/pp-test-*/suite.json || true; ${FIX}`,
      {
        mounts: [notes, { path: out, writable: true }, ".", repo.dir],
      },
    ),
    mistyped: shell(FIX, { mounts: ["./no-such-folder"] }),
  });
  expect(results.curious).toMatchObject({ passed: true });
  expect(readFileSync(join(dir, "attempts/t/curious/1/transcript.log"), "utf8")).toBe("a hint");
  expect([readdirSync(notes), readdirSync(out)]).toEqual([["hint"], ["x"]]);
  expect(results.mistyped).toMatchObject({
    blame: "environment",
    reason: expect.stringContaining("no-such-folder"),
    hint: expect.stringContaining("mounts"),
  });
});

test("the install and the agent have the network; the build and tests only when the task asks", async (context) => {
  needs(context, SANDBOX);
  const reach = await startServer();
  const repo = rangeRepo({
    "test/net.test.js": nodeTest({ net: `require("child_process").spawnSync("sh", ["reach"]).status === 0` }),
    "test/own.test.js":
      'require("node:test")("loopback", (t, done) => { const s = require("net").createServer().listen(0, "127.0.0.1", () => s.close(done)); });',
    reach,
  });
  const commands = { install: reach };
  const { results } = await evaluate(
    [taskOf(repo, { id: "closed", commands }), taskOf(repo, { id: "open", commands, network: true })],
    { a: `${reach}; ${FIX}` },
  );
  expect([results.closed?.tests?.passToPass.total, results.open?.tests?.passToPass.total]).toEqual([2, 3]);

  const offline = await evaluate([taskOf(rangeRepo())], {
    a: shell(`! ${reach} || exit 1; echo 'I will run npm pack range@latest'; ${FIX}`, { network: false }),
  });
  expect(offline.results.a).toMatchObject({
    passed: true,
    flags: [{ kind: "fetched_own_project", detail: expect.stringContaining("network closed") }],
  });
});

test("an install sees the user's registry, but a credential only where it is named, and nobody else does", async (context) => {
  needs(context, SANDBOX);
  const home = tempDir({
    ".npmrc": "@corp:registry=http://me:pw@127.0.0.1:1/\n//127.0.0.1:1/:_authToken=SECRET\n",
    ".ssh/id": "SECRET",
  });
  for (const [name, folder] of [
    ["PYENV_ROOT", ".pyenv"],
    ["RUSTUP_HOME", ".rustup"],
  ])
    vi.stubEnv(name, process.env[name] ?? join(process.env.HOME, folder));
  vi.stubEnv("HOME", home);
  const look = `grep -q 'registry=http://127' ~/.npmrc && ! grep -Rs -e SECRET -e pw@ ~ ${home}`;
  const { verdicts } = await evaluate(
    [
      taskOf(rangeRepo(), { id: "unnamed", commands: { install: look, build: look } }),
      taskOf(rangeRepo(), {
        id: "named",
        installFiles: "~/.npmrc",
        commands: { install: `grep -q SECRET ~/.npmrc && ! cat ${home}/.ssh/id`, build: look },
      }),
    ],
    { a: `${look} || exit 1; ${FIX}` },
  );
  expect(verdicts).toEqual({ unnamed: "passed", named: "passed" });
});

test("a baseline is taken once for the same inputs, and again when one of them changes", async () => {
  const [marks, cacheDir] = [tempDir(), tempDir()];
  const counting = {
    "test/count.test.js": nodeTest({
      count: `!require("fs").appendFileSync("${marks}/runs", "x") && !require("fs").existsSync("${marks}/red")`,
    }),
  };
  const repo = rangeRepo(counting);
  const runs = async (task = {}, agent = { driver: "noop" }) => {
    const before = existsSync(join(marks, "runs")) ? statSync(join(marks, "runs")).size : 0;
    const { verdicts } = await evaluate([taskOf(repo, task)], { agent }, UNCONFINED, { cacheDir });
    return `${statSync(join(marks, "runs")).size - before} ${verdicts.agent}`;
  };
  expect([await runs(), await runs({}, shell(FIX))]).toEqual(["4 noop_diff agent", "1 passed"]);
  expect(await runs({ commands: { build: "true" } })).toBe("4 noop_diff agent");
  vi.stubEnv("TZ", "Asia/Tokyo");
  expect(await runs()).toBe("4 noop_diff agent");
  // One that is seen not to hold is dropped.
  expect(await runs({}, shell(`touch ${marks}/red; ${write("index.js", RANGE.fix)}`))).toBe(
    "3 test_failed environment",
  );
  expect(await runs({}, shell(FIX))).toBe("5 passed");
});
