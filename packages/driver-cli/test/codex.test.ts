import { expect, onTestFinished, test, vi } from "vitest";
import { codexDriver } from "../src/index.js";
import { HANG, invoke, record, script, TELL } from "./helpers.js";

const codex = (steps, settings = {}, limits = {}) =>
  invoke(codexDriver({ command: script(steps), env: { OPENAI_API_KEY: "made-up-key" }, ...settings }), {
    limits,
  });
const usage = (n) => ({ input_tokens: n * 1e6, cached_input_tokens: n * 5e5, output_tokens: n * 1e5 });
const DONE = { type: "turn.completed", usage: usage(1) };
const failed = (message) => ({ type: "turn.failed", error: { message } });
const item = (id, type, more = {}) => ({ type: "item.completed", item: { id, type, ...more } });
const ran = (id, status = "completed") =>
  item(id, "command_execution", { command: "ls", aggregated_output: "f", status });
const PRICES = { prices: { input: 2, cached: 1, output: 10 } };

/** Its own record, after this many calls to the model. */
const recorded = (...calls) => [
  record(
    "$HOME/.codex/sessions/day/rollout-t1.jsonl",
    { type: "turn_context", payload: { model: "recorded" } },
    ...calls.map((n) => ({ payload: { type: "token_count", info: { total_token_usage: usage(n) } } })),
  ),
  { type: "thread.started", thread_id: "t1" },
];

test.each([
  ["a status of 429", "rate_limit", [failed("last status: 429")]],
  ["a refused request", "crash", [ran("1"), failed("status 400: too long")]],
  ["an unknown error before any work", "provider_error", [item("0", "error"), failed("New.")]],
  ["an unknown error after some thought", "crash", [item("0", "reasoning"), failed("New.")]],
  ["an exit while it tries again", "provider_error", [{ type: "error", message: "Reconnecting... 1/5" }]],
  ["a login that fails at the start", "authentication", ["echo Please sign in again. >&2; exit 1"]],
  ["a retry with a bad key", "authentication", [{ type: "error", message: "status 401" }, HANG]],
  ["a retry that succeeds", "completed", [{ type: "error", message: "status 503" }, DONE]],
  ["an exit with no last word", "crash", [ran("1")]],
  ["a third round of tools, of two allowed", "turn_limit", [ran("1"), ran("2"), ran("3"), HANG]],
  [
    "three tools from one call to the model",
    "completed",
    [...recorded(1), ran("1"), ran("2"), ran("3"), DONE],
  ],
  ["more work once the budget is spent", "cost_limit", [...recorded(2), ran("1"), HANG]],
])("%s ends as %s", async (_, stopReason, steps) => {
  expect((await codex(steps, { ...PRICES, maxCost: 3 }, { maxTurns: 2 })).result.stopReason).toBe(stopReason);
});

test.each([
  [
    "its last word gives the usage",
    [...recorded(3), DONE],
    { tokens: { input: 1e6, cached: 5e5, output: 1e5 }, cost: { usd: 2.5, estimated: true } },
  ],
  [
    "after a crash, its record gives the usage",
    [...recorded(1, 1, 2), "exit 1"],
    { turns: 2, model: "recorded", tokens: { input: 2e6 }, cost: { usd: 5 } },
  ],
])("%s", async (_, steps, figures) => {
  expect((await codex(steps, PRICES)).result).toMatchObject(figures);
});

test("tools and messages are logged once each, and reasoning is not", async () => {
  const { result, events } = await codex([
    item("0", "reasoning", { text: "Hm." }),
    { ...ran("1", "in_progress"), type: "item.started" },
    ran("1", "failed"),
    item("2", "agent_message", { text: "Done." }),
    DONE,
  ]);
  expect(result).toMatchObject({ stopReason: "completed", summary: "Done.", programVersion: "1.2.3" });
  expect(events).toMatchObject([
    { type: "tool_call", tool: "command_execution", input: { command: "ls" } },
    { type: "tool_result", output: "f", isError: true },
    { type: "message", text: "Done." },
  ]);
});

test.each([
  [{}, false],
  [{ passEnv: ["CODEX_API_KEY"] }, true],
  [{ baseUrl: "http://gateway.test" }, true],
])("with the user's home and %j, it gets the key that would beat the login: %s", async (settings, given) => {
  vi.stubEnv("CODEX_API_KEY", "made-up-key");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { read } = await codex([TELL, DONE], { home: "inherit", env: {}, ...settings });
  expect((await read("env")).includes("CODEX_API_KEY")).toBe(given);
});

test("a gateway is spelt out in its arguments with the key's name, never the key", async () => {
  const { read } = await codex([TELL], {
    baseUrl: "http://gateway.test/v1",
    requestRetries: 0,
    model: "big",
  });
  const args = await read("args");
  expect(args).toContain(
    'base_url="http://gateway.test/v1",wire_api="responses",env_key="OPENAI_API_KEY",request_max_retries=0',
  );
  expect(args).toMatch(/web_search="disabled".*--model\nbig\n-\n$/s);
  expect(args).not.toMatch(/made-up-key|--trust/);
  expect(await read("prompt")).toBe("Fix it.");
});
