import { expect, onTestFinished, test, vi } from "vitest";
import { claudeCodeDriver } from "../src/index.js";
import { HANG, invoke, script, TELL } from "./helpers.js";

const claude = (steps, settings = {}, more = {}) =>
  invoke(
    claudeCodeDriver({ command: script(steps), env: { ANTHROPIC_API_KEY: "made-up-key" }, ...settings }),
    more,
  );
const ended = (more = {}) => ({ type: "result", subtype: "success", result: "Done.", ...more });
const failed = (more = {}) => ended({ is_error: true, result: "Failed.", ...more });
const BROKEN = { subtype: "error_during_execution", result: undefined };
const USAGE = {
  input_tokens: 10,
  cache_creation_input_tokens: 30,
  cache_read_input_tokens: 60,
  output_tokens: 5,
};
const said = (id, more = {}, content = []) => ({
  type: "assistant",
  message: { id, content, usage: USAGE },
  ...more,
});

test.each([
  ["its turn limit", "turn_limit", [ended({ subtype: "error_max_turns" })]],
  ["its budget", "cost_limit", [ended({ subtype: "error_max_budget_usd" })]],
  ["an error of its own", "crash", [said("1"), ended({ ...BROKEN, errors: ["MCP: ECONNREFUSED"] })]],
  ["that error before any work", "not_installed", [ended(BROKEN)]],
  ["an exit before any work", "not_installed", ["exit 1"]],
  [
    "a sign-in that has ended",
    "authentication",
    [ended({ ...BROKEN, startup_failure_reason: "org_signin_ended" })],
  ],
  [
    "a request that failed after work",
    "provider_error",
    [said("1"), failed({ terminal_reason: "api_error" })],
  ],
  ["a status of 429", "rate_limit", [failed({ api_error_status: 429 })]],
  ["a billing error", "authentication", [said("m", { error: "billing_error" }), failed()]],
  ["a request that was never answered", "provider_error", [failed()]],
  ["a failure after an answer", "crash", [failed({ usage: USAGE })]],
  [
    "a retry with a bad key",
    "authentication",
    [{ type: "system", subtype: "api_retry", error_status: 401 }, HANG],
  ],
  ["a result that more work follows, with no further result", "crash", [ended(), said("m")]],
  ["a result among lines that mean nothing", "completed", ["echo hello; echo '{'", { type: "new" }, ended()]],
])("%s ends as %s", async (_, stopReason, steps) => {
  expect((await claude(steps)).result.stopReason).toBe(stopReason);
});

test.each([
  ["oauth_org_not_allowed", "authentication"],
  ["account_on_hold", "authentication"],
  ["verification_required", "authentication"],
  ["cloud_credential_error", "authentication"],
  ["overloaded", "provider_error"],
  ["model_not_found", "provider_error"],
  ["invalid_request", "crash"],
  ["max_output_tokens", "crash"],
])("after some work, the error %s ends as %s", async (error, stopReason) => {
  const steps = [said("1"), said("2", { error }), failed({ api_error_status: 400 })];
  expect((await claude(steps)).result.stopReason).toBe(stopReason);
});

test("a cost limit goes by the user's prices, and counts a message's whole output", async () => {
  const event = { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 2e6 } };
  const { result, read } = await claude([TELL, said("1"), { type: "stream_event", event }, HANG], {
    prices: { input: 0, output: 1 },
    maxCost: 1,
  });
  expect(result).toMatchObject({ stopReason: "cost_limit", cost: { usd: 2 } });
  expect(await read("args")).not.toContain("--max-budget-usd");
});

test.each([
  ["is not tried when a login has expired", "Login expired · Please run /login", "authentication"],
  ["is used when there is no login", "Not logged in · Please run /login", "completed"],
])("with the user's home, a key in the environment %s", async (_, result, stopReason) => {
  vi.stubEnv("ANTHROPIC_API_KEY", "made-up-key");
  onTestFinished(() => void vi.unstubAllEnvs());
  const steps = ['if [ "$ANTHROPIC_API_KEY" ]; then', ended(), "else", failed({ result }), "fi"];
  expect((await claude(steps, { home: "inherit", env: {} })).result.stopReason).toBe(stopReason);
});

const BY_MODEL = {
  a: { inputTokens: 1, cacheReadInputTokens: 2, outputTokens: 3 },
  b: { cacheCreationInputTokens: 4 },
};

test.each([
  [
    "a message in several events counts once",
    [said("1"), said("1"), said("2"), ended({ usage: USAGE })],
    { turns: 2, tokens: { input: 200, cached: 120, output: 10 } },
  ],
  [
    "a subagent adds tokens but no turn",
    [said("1"), said("2", { parent_tool_use_id: "c" })],
    { turns: 1, tokens: { input: 200 } },
  ],
  [
    "the totals by model beat the messages",
    [said("1"), ended({ modelUsage: BY_MODEL })],
    { tokens: { input: 7, cached: 2, output: 3 } },
  ],
  [
    "the prices beat its own estimate",
    [said("1"), ended({ total_cost_usd: 0.25 })],
    { cost: { usd: 105 / 1e6, estimated: true } },
  ],
])("%s", async (_, steps, figures) => {
  expect((await claude(steps, { prices: { input: 1, output: 1 } })).result).toMatchObject(figures);
});

test("messages and tools are logged without the key, and its own errors are not the model's words", async () => {
  const output = {
    type: "tool_result",
    tool_use_id: "c",
    content: [{ text: "a" }, { text: "made-up-key" }],
    is_error: true,
  };
  const { result, events } = await claude([
    { type: "system", subtype: "init", model: "big", claude_code_version: "2.0" },
    said("0", { error: "server_error" }, [{ type: "text", text: "API Error" }]),
    said("1", {}, [
      { type: "thinking" },
      { type: "text", text: "Looking." },
      { type: "tool_use", id: "c", name: "Bash", input: { command: "ls" } },
    ]),
    { type: "user", message: { content: [{ type: "text", text: "A reminder." }, output] } },
    ended(),
  ]);
  expect(result).toMatchObject({
    stopReason: "completed",
    summary: "Done.",
    model: "big",
    programVersion: "2.0",
    turns: 1,
  });
  expect(events).toMatchObject([
    { type: "message", text: "Looking." },
    { type: "tool_call", callId: "c", tool: "Bash", input: { command: "ls" } },
    { type: "tool_result", callId: "c", output: "a\n[redacted]", isError: true },
  ]);
});

const MCP = { ".mcp.json": JSON.stringify({ mcpServers: { "my.db": {} } }) };

test("it is given the prompt, the limits and the model, and neither the web nor the repository's settings", async () => {
  const settings = {
    model: "big",
    maxCost: 2,
    requestRetries: 0,
    baseUrl: "http://gateway.test",
    args: ["--last"],
  };
  const { read, root } = await claude([TELL], settings, { limits: { maxTurns: 7 }, files: MCP });
  const args = (await read("args")).replaceAll("\n", " ");
  expect(await read("prompt")).toBe("Fix it.");
  expect(args).toContain(
    `--setting-sources user --add-dir ${root} --max-turns 7 --max-budget-usd 2 --model big --last`,
  );
  expect(args).toContain("--disallowedTools WebFetch,WebSearch ");
  expect(args).not.toContain("mcp__");
  expect((await read("env")).split("\n")).toEqual(
    expect.arrayContaining(["ANTHROPIC_BASE_URL=http://gateway.test", "CLAUDE_CODE_MAX_RETRIES=0"]),
  );
});

test("a web tool that its arguments allow is not forbidden", async () => {
  const { read } = await claude([TELL], { args: ["--allowedTools", "WebSearch"] });
  expect(await read("args")).toContain("--disallowedTools\nWebFetch\n");
});

test("a trusted repository's settings and MCP servers are allowed", async () => {
  const { read } = await claude([TELL], { trustRepository: true }, { files: MCP });
  expect(await read("args")).toContain(",mcp__my_db\n--setting-sources\nuser,project\n--max-turns");
});
