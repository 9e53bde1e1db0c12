import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, tempDir } from "@patchproof/test-kit";
import { afterEach, describe, expect, test, vi } from "vitest";
import { runCommand } from "../src/index.js";

const node = (script) => [process.execPath, "-e", script];
const pids = (result) => result.stdout.text.trim().split(/\s+/).map(Number);
afterEach(() => vi.unstubAllEnvs());

describe("how it ended is data", () => {
  test.each([
    [{ shell: "exit 3" }, { kind: "exited", exitCode: 3 }],
    [{ shell: "kill -USR2 $$" }, { kind: "signalled", signal: "SIGUSR2" }],
    [["no-such-program"], { kind: "spawn_failed", code: "ENOENT", message: "no-such-program was not found" }],
    [["/etc/passwd"], { kind: "spawn_failed", code: "EACCES" }],
    [[], { kind: "spawn_failed", message: "the command is empty" }],
    ["echo 'open", { kind: "spawn_failed", message: "the command has a quote that is never closed" }],
    [["echo", "a\0b"], { kind: "spawn_failed" }],
    [["echo", "x".repeat(3_000_000)], { kind: "spawn_failed", code: "E2BIG" }],
  ])("case %#", async (command, outcome) => {
    expect((await runCommand(command)).outcome).toMatchObject(outcome);
  });

  test("a missing folder is not taken for a missing program", async () => {
    expect((await runCommand(["true"], { cwd: "/no/such" })).outcome).toMatchObject({ code: "ENOTDIR" });
  });

  test("an aborted signal starts nothing", async () => {
    expect(await runCommand("echo hi", { signal: AbortSignal.abort() })).toMatchObject({
      outcome: { kind: "aborted" },
      stdout: { bytes: 0 },
    });
  });
});

test("a string is split, but meets no shell", async () => {
  const { stdout } = await runCommand(`printf '[%s]' "a b" $HOME * ; '' x\\ y`);
  expect(stdout.text).toBe("[a b][$HOME][*][;][][x y]");
});

describe("the whole tree ends", () => {
  const DETACHED = `${process.execPath} -e 'const c = require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "inherit" }); console.log(c.pid); c.unref()'`;

  test("on abort, also what ignores the polite signal or left the group", async () => {
    const controller = new AbortController();
    const result = await runCommand(
      { shell: `trap '' TERM; sleep 300 & a=$!; ${DETACHED}; echo $a $$ ''; wait` },
      {
        signal: controller.signal,
        graceMs: 100,
        onStdout: (chunk) => chunk.includes(" \n") && controller.abort(),
      },
    );
    expect(result.outcome).toEqual({ kind: "aborted" });
    expect(pids(result).map(isRunning)).toEqual([false, false, false]);
  });

  test("at the hard limit, though it keeps printing", async () => {
    const result = await runCommand(
      { shell: "sleep 300 & echo $!; while :; do echo >&2; sleep 0.05; done" },
      { timeoutMs: 1500, idleTimeoutMs: 60_000 },
    );
    expect(result.outcome).toEqual({ kind: "timed_out", limit: "hard", limitMs: 1500 });
    expect(pids(result).map(isRunning)).toEqual([false]);
  });

  test("at the idle limit, which output puts off", async () => {
    const result = await runCommand(
      { shell: "for i in $(seq 30); do echo $i; sleep 0.1; done; sleep 300" },
      { idleTimeoutMs: 2500 },
    );
    expect(result.outcome).toMatchObject({ kind: "timed_out", limit: "idle" });
    expect(pids(result).at(-1)).toBe(30);
  });

  test("after a normal exit that leaves children holding the pipe", async () => {
    const result = await runCommand({ shell: `sleep 300 & echo $!; ${DETACHED}` });
    expect(result.outcome).toEqual({ kind: "exited", exitCode: 0 });
    expect(pids(result).map(isRunning)).toEqual([false, false]);
  });

  test("a child that cannot be traced still cannot hang it", async () => {
    const result = await runCommand({ shell: `env -i PATH="$PATH" ${DETACHED}` });
    process.kill(pids(result)[0]);
    expect(result.outcome).toEqual({ kind: "exited", exitCode: 0 });
  });
});

describe("streams", () => {
  test("stdin is closed unless given, and need not be read", async () => {
    expect((await runCommand("cat")).outcome).toEqual({ kind: "exited", exitCode: 0 });
    expect((await runCommand("true", { stdin: "x".repeat(5_000_000) })).outcome).toEqual({
      kind: "exited",
      exitCode: 0,
    });
  });

  test("a conversation can go both ways", async () => {
    const stdin = new PassThrough();
    stdin.write("ping\n");
    const result = await runCommand("cat", {
      stdin,
      onStdout: (chunk) => chunk.includes("ping") && stdin.end("pong\n"),
    });
    expect(result.stdout.text).toBe("ping\npong\n");
  });

  test("a slow listener gets every byte", async () => {
    let bytes = 0;
    await runCommand("head -c 400000 /dev/zero", {
      onStdout: (chunk) => sleep(300).then(() => (bytes += chunk.length)),
    });
    expect(bytes).toBe(400_000);
  });

  test("memory holds a head and a tail, and the file everything", async () => {
    const stderrFile = join(tempDir(), "new/err.log");
    const { stderr } = await runCommand(node('console.error("HEAD" + "x".repeat(1e6) + "TAIL")'), {
      stderrFile,
      maxMemoryBytes: 20,
    });
    expect(stderr).toEqual({
      text: "HEADxxxxxx\n[… 999989 bytes left out …]\nxxxxxTAIL\n",
      bytes: 1_000_009,
      truncated: true,
    });
    expect(statSync(stderrFile).size).toBe(1_000_009);
  });

  test("the file has a limit too", async () => {
    const stdoutFile = join(tempDir(), "out.log");
    await runCommand(node('console.log("x".repeat(1000) + "END")'), {
      stdoutFile,
      maxFileBytes: 4,
      maxMemoryBytes: 8,
    });
    expect(readFileSync(stdoutFile, "utf8")).toBe("xxxx\n[… 996 bytes left out …]\nEND\n");
  });

  test("a file that cannot be written is reported, not thrown", async () => {
    const { stdout } = await runCommand("echo hi", { stdoutFile: "/dev/null/out.log" });
    expect(stdout).toMatchObject({ text: "hi\n", error: expect.stringContaining("/dev/null") });
  });
});

test("only allow-listed variables pass", async () => {
  const passing = { HTTPS_PROXY: "http://localhost:1", no_proxy: "a", SSL_CERT_FILE: "/b", CARGO_HOME: "/c" };
  const held = {
    GITHUB_TOKEN: "t",
    NO_COLOR: "1",
    NODE_OPTIONS: "--x",
    npm_config_prefix: "/p",
    GIT_DIR: "/g",
  };
  for (const [name, value] of Object.entries({ ...passing, ...held })) vi.stubEnv(name, value);
  const { stdout } = await runCommand(node("console.log(JSON.stringify(process.env))"), {
    env: { MINE: "1", HOME: undefined },
  });
  const env = JSON.parse(stdout.text);
  expect(env).toMatchObject({ ...passing, MINE: "1" });
  expect([...Object.keys(held), "HOME"].filter((name) => name in env)).toEqual([]);
});

test("secrets reach neither memory nor disk, even when written in pieces", async () => {
  vi.stubEnv("HTTPS_PROXY", "http://me:proxy-password@localhost:1");
  const stdoutFile = join(tempDir(), "out.log");
  const { stdout } = await runCommand(
    { shell: 'printf "a hun"; sleep 0.1; echo "ter2 $MY_API_KEY $HTTPS_PROXY"' },
    { secrets: ["hunter2"], env: { MY_API_KEY: "0123456789" }, stdoutFile },
  );
  expect(stdout.text).toBe("a [redacted] [redacted] http://me:[redacted]@localhost:1\n");
  expect(readFileSync(stdoutFile, "utf8")).toBe(stdout.text);
});
