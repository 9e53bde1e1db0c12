// Agents that misbehave as programs. The real programs are in apps/contract-tests.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning, rangeRepo, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { evaluate, FIX, taskOf, UNCONFINED } from "./helpers.js";

const print = (...events) => events.map((event) => `echo '${JSON.stringify(event)}'\n`).join("");
const asClaude = (script, more = {}) => ({
  driver: "claude-code",
  command: ["sh", "-c", script],
  env: { ANTHROPIC_API_KEY: "dummy-key" },
  retries: 0,
  ...more,
});
const RESULT = { type: "result", subtype: "success", is_error: false, result: "Done." };
const MESSAGE = {
  type: "assistant",
  message: {
    id: "m1",
    content: [],
    usage: { input_tokens: 40, cache_read_input_tokens: 60, output_tokens: 5 },
  },
};

test("exit code 0 and a `success` with its error flag set are a provider's failure, not an empty patch", async () => {
  const failed = {
    ...RESULT,
    is_error: true,
    result: "API Error",
    usage: { input_tokens: 0, output_tokens: 0 },
  };
  expect((await evaluate([taskOf(rangeRepo())], { a: asClaude(print(failed)) })).verdicts).toEqual({
    a: "agent_run_failed provider",
  });
});

test("one that stays alive when it is done is graded, a silent one times out, and stdin ends", async () => {
  const { verdicts, results } = await evaluate([taskOf(rangeRepo())], {
    lingers: asClaude(`${FIX} ${print(RESULT)} sleep 600`),
    silent: asClaude(`${print(MESSAGE)} sleep 600`, { idleTimeout: "1s" }),
    waits: asClaude(`${print({ type: "system", subtype: "api_retry", error_status: 429 })} sleep 600`, {
      agentTimeout: "3s",
    }),
    reads: `cat >/dev/null; ${FIX}`,
  });
  expect(verdicts).toEqual({
    lingers: "passed",
    silent: "agent_run_failed agent",
    waits: "agent_run_failed provider",
    reads: "passed",
  });
  expect(results.silent?.reason).toContain("was silent for 1 s");
});

test("one that ignores the polite stop is gone before its patch is taken, and its usage counts once", async () => {
  const marks = tempDir();
  const writer = `while :; do echo x >>grows; echo x >>${marks}/grows; sleep 0.01; done`;
  const script = `trap '' INT TERM; ${FIX} ${print(MESSAGE, MESSAGE, MESSAGE)} (${writer}) & echo $! >${marks}/pid; wait`;
  const { results, dir } = await evaluate(
    [taskOf(rangeRepo())],
    {
      a: asClaude(script, { agentTimeout: "3s" }),
    },
    UNCONFINED,
  );
  expect(results.a).toMatchObject({
    category: "agent_run_failed",
    changedFiles: ["grows", "index.js"],
    agentRun: { stopReason: "time_limit", turns: 1, tokens: { input: 100, cached: 60, output: 5 } },
  });
  expect(results.a?.agentRun).not.toHaveProperty("cost");
  expect(isRunning(Number(readFileSync(join(marks, "pid"))))).toBe(false);
  const captured = readFileSync(join(dir, "attempts/t/a/1/patch.diff"), "utf8").match(/^\+x$/gm)?.length;
  const written = statSync(join(marks, "grows")).size / 2;
  expect([written, written + 1]).toContain(captured);
});

test("bytes that are not UTF-8 spoil neither the log nor the patch", async () => {
  const script = `${FIX} printf '\\377\\376 {"type":"message","text":"\\351"}\\n{"type":"message","text":"caf\\351"}\\n'; printf 'th\\351\\n' >>latin.txt`;
  const repo = rangeRepo({ "latin.txt": Buffer.from("café\n", "latin1") });
  const { results, dir } = await evaluate([taskOf(repo)], {
    a: { driver: "command", command: ["sh", "-c", script], output: "events" },
  });
  expect(results.a).toMatchObject({ passed: true, agentRun: { summary: "caf\uFFFD" } });
  const log = new TextDecoder("utf-8", { fatal: true }).decode(
    readFileSync(join(dir, "attempts/t/a/1/log.jsonl")),
  );
  expect(
    log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).type),
  ).toContain("message");
  expect(readFileSync(join(dir, "attempts/t/a/1/patch.diff"), "latin1")).toContain(" café\n+thé\n");
});

test("600 MB of output, half of it in one line, is cut with a marker while memory stays flat", async () => {
  const flood = `
    const write = (text) => { for (let rest = Buffer.from(text); rest.length; ) try { rest = rest.subarray(fs.writeSync(1, rest)); } catch {} };
    const megabyte = "x".repeat(1e6), event = JSON.stringify({ type: "message", text: megabyte.slice(0, 1e5) }) + "\\n";
    for (let i = 0; i < 300; i++) write(i ? megabyte : "{");
    for (let i = 0; i < 3000; i++) write("\\n" + event);`;
  const before = process.resourceUsage().maxRSS;
  const { verdicts, dir } = await evaluate([taskOf(rangeRepo())], {
    floods: { driver: "command", command: ["sh", "-c", `${FIX} node -e "$0"`, flood], output: "events" },
    other: FIX,
  });
  expect((process.resourceUsage().maxRSS - before) / 1024).toBeLessThan(200);
  expect(verdicts).toEqual({ floods: "passed", other: "passed" });
  for (const file of ["transcript.log", "log.jsonl"]) {
    const stored = readFileSync(join(dir, "attempts/t/floods/1", file), "utf8");
    expect(stored.length).toBeLessThan(65 * 2 ** 20);
    expect(/\[… (\d+ bytes|further events) left out …\]/.test(stored)).toBe(true);
  }
});

test("an agent extends another: mappings merge, and the rest is replaced", async () => {
  const base = {
    driver: "command",
    command: ["sh", "-c", "echo $A $B $0 $PATCHPROOF_MAX_TURNS $(cat a.md ~/b.md)"],
    args: ["first"],
    env: { A: 1, B: "b" },
    maxTurns: 3,
    files: { "a.md": { content: "a " }, "~/b.md": { content: "old" } },
  };
  const child = {
    extends: "base",
    args: ["second"],
    env: { B: "c" },
    files: { "~/b.md": { content: "new" } },
  };
  const { results } = await evaluate([taskOf(rangeRepo())], { child, base });
  expect(results.base).toMatchObject({ category: "noop_diff", agentRun: { summary: "1 b first 3 a old" } });
  expect(results.child?.agentRun?.summary).toBe("1 c second 3 a new");
});

test("a command's events are held to the limits, and what it spent outlasts a retry", async () => {
  const marks = tempDir();
  const speaking = (script, more = {}) => ({
    driver: "command",
    command: ["sh", "-c", script],
    output: "events",
    ...more,
  });
  const call = (callId) => ({ type: "tool_call", callId, tool: "t" });
  const rounds = ["1", "2", "3"].flatMap((callId) => [
    call(callId),
    { type: "tool_result", callId, output: "" },
  ]);
  const refused = print({ type: "provider_error", status: 429 });
  const { results } = await evaluate(
    [taskOf(rangeRepo())],
    {
      "open call": speaking(`${print(call("server"), ...rounds)} sleep 600`, { maxTurns: 2 }),
      costly: speaking(`${print({ type: "usage", costUsd: 30 })} sleep 600`, { maxCost: 1 }),
      recovers: speaking(`${refused} ${print(...rounds)} ${FIX}`),
      spends: speaking(`mkdir ${marks}/once && ${print({ type: "usage", costUsd: 5 })} ${refused}`, {
        retries: 1,
        retryDelay: "1ms",
      }),
    },
    UNCONFINED,
  );
  expect(Object.values(results).map(({ agentRun }) => agentRun?.stopReason)).toEqual([
    "turn_limit",
    "cost_limit",
    "completed",
    "rate_limit",
  ]);
  expect(results.spends?.agentRun).toMatchObject({ retries: 1, cost: { usd: 5 } });
});

test("further rounds are told of visible tests only, and end when those pass or nothing changes", async () => {
  const regression = "echo 'exports.span = (a, b) => a - b;' >index.js";
  const spend = print({ type: "usage", costUsd: 1 });
  const learns = {
    driver: "command",
    output: "events",
    command: [
      "sh",
      "-c",
      `${spend} if grep -q 'up.test.js > up' && grep -q 'a - b' index.js; then ${FIX} else ${regression}; fi`,
    ],
  };
  const { results, dir } = await evaluate(
    [taskOf(rangeRepo())],
    { learns, stuck: regression, "misses the hidden": "touch x" },
    { maxRounds: 5 },
  );
  expect(Object.values(results).map(({ passed, agentRun }) => [passed, agentRun?.rounds])).toEqual([
    [true, 2],
    [false, 2],
    [false, 1],
  ]);
  expect(results.learns?.agentRun?.cost?.usd).toBe(2);
  expect(readFileSync(join(dir, "attempts/t/learns/1/prompt-2.md"), "utf8")).not.toContain("down");
});

test("a program that ends before any work is the machine's failure, and one that crashes later is the agent's", async () => {
  const agent = (driver, script) => {
    const command = join(tempDir(), "program");
    writeFileSync(command, `#!/bin/sh\n${script}`, { mode: 0o755 });
    return {
      driver,
      command: [command],
      env: { ANTHROPIC_API_KEY: "dummy-key", OPENAI_API_KEY: "dummy-key" },
    };
  };
  const { verdicts } = await evaluate([taskOf(rangeRepo())], {
    codex: agent("codex", "exit 1"),
    claude: agent("claude-code", "exit 1"),
    refuses: agent("claude-code", '[ "$1" = --version ] && echo 1.0'),
    crashes: agent("claude-code", `${print(MESSAGE)} exit 1`),
  });
  expect(verdicts).toEqual({
    codex: "agent_run_failed environment",
    claude: "agent_run_failed environment",
    refuses: "agent_run_failed environment",
    crashes: "agent_run_failed agent",
  });
});
