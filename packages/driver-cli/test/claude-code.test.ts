import { expect, test } from "vitest";
import { claudeCodeDriver } from "../src/index.js";
import { HANG, invoke, script, TELL } from "./helpers.js";

const claude = (steps, settings = {}, more = {}) =>
  invoke(
    claudeCodeDriver({ command: script(steps), env: { ANTHROPIC_API_KEY: "made-up-key" }, ...settings }),
    more,
  );
const ended = (more = {}) => ({ type: "result", subtype: "success", result: "Done.", ...more });
const failed = (more = {}) => ended({ is_error: true, result: "Failed.", ...more });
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
  ["an error of its own", "crash", [ended({ subtype: "error_during_execution" })]],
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
    "the cost that it reports beats the prices",
    [said("1"), ended({ total_cost_usd: 0.25 })],
    { cost: { usd: 0.25, estimated: false } },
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
  expect(args).not.toMatch(/mcp__|WebFetch|WebSearch/);
  expect((await read("env")).split("\n")).toEqual(
    expect.arrayContaining(["ANTHROPIC_BASE_URL=http://gateway.test", "CLAUDE_CODE_MAX_RETRIES=0"]),
  );
});

test("a trusted repository's settings and MCP servers are allowed", async () => {
  const { read } = await claude([TELL], { trustRepository: true }, { files: MCP });
  expect(await read("args")).toContain(",mcp__my_db\n--setting-sources\nuser,project\n--max-turns");
});
