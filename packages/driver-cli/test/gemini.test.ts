import { expect, test } from "vitest";
import { geminiDriver } from "../src/index.js";
import { HANG, invoke, record, script, TELL } from "./helpers.js";

const gemini = (steps, settings = {}, more = {}) =>
  invoke(geminiDriver({ command: script(steps), env: { GEMINI_API_KEY: "made-up-key" }, ...settings }), more);
const DONE = { type: "result", status: "success" };
const failed = (message, type = "Error") => ({ type: "result", status: "error", error: { type, message } });
const round = (id, end = { status: "success" }) => [
  { type: "tool_use", tool_id: id, tool_name: "shell", parameters: { command: "ls" } },
  { type: "tool_result", tool_id: id, ...end },
];
const call = (id) => ({ id, tokens: { input: 100, cached: 40, output: 5, thoughts: 2 } });
const RECORDED = [
  record("$HOME/.gemini/tmp/p/session-day-12345678.jsonl", call("a"), call("a"), call("b")),
  { type: "init", session_id: "12345678-9abc", model: "big" },
];

test.each([
  ["its own turn limit", "turn_limit", [failed("Too many.", "FatalTurnLimitedError")]],
  ["a second round of tools, of one allowed", "turn_limit", [...round("1"), ...round("2"), HANG]],
  ["a status in its message", "provider_error", [failed('{"code":503}')]],
  ["a status of 429 in its exit code", "rate_limit", [failed("Failed."), `exit ${429 % 256}`]],
  ["that exit code with no failed request", "crash", [`exit ${429 % 256}`]],
  ["the exit code for no login", "authentication", ["exit 41"]],
])("%s ends as %s", async (_, stopReason, steps) => {
  expect((await gemini(steps, {}, { limits: { maxTurns: 1 } })).result.stopReason).toBe(stopReason);
});

test.each([
  [
    "its totals beat its record, with thinking as output",
    { ...DONE, stats: { total_tokens: 330, input_tokens: 300, output_tokens: 10, cached: 50 } },
    { input: 300, cached: 50, output: 30 },
  ],
  ["after a crash, each call in its record counts once", "exit 1", { input: 200, cached: 80, output: 14 }],
])("%s", async (_, last, tokens) => {
  expect((await gemini([...RECORDED, last])).result).toMatchObject({ model: "big", turns: 2, tokens });
});

test("the pieces of a message are joined, and the prompt's echo is left out", async () => {
  const piece = (content, role = "assistant") => ({ type: "message", role, content });
  const denied = round("1", { status: "error", error: { message: "Denied." } });
  const { result, events } = await gemini([
    piece("Fix it.", "user"),
    ...denied,
    piece("Do"),
    piece("ne."),
    DONE,
  ]);
  expect(result).toMatchObject({ stopReason: "completed", summary: "Done." });
  expect(events).toMatchObject([
    { type: "tool_call", tool: "shell", input: { command: "ls" } },
    { type: "tool_result", output: "Denied.", isError: true },
    { type: "message", text: "Done." },
  ]);
});

test("its settings file gets the limits, and keeps what the agent's own file says", async () => {
  const files = {
    "~/.gemini/settings.json": '// Mine\n{ "model": { "name": "big" }, "ui": { "theme": "x" } }',
  };
  const { read } = await gemini(
    ["cp ~/.gemini/settings.json seen"],
    { requestRetries: 2 },
    { files, limits: { maxTurns: 7 } },
  );
  expect(JSON.parse(await read("seen"))).toMatchObject({
    model: { name: "big", maxSessionTurns: 7 },
    ui: { theme: "x" },
    general: { maxAttempts: 3 },
    advanced: { ignoreLocalEnv: true },
    tools: { exclude: ["google_web_search", "web_fetch"] },
  });
});

test.each([false, true])("the repository's hooks may run only on trust: %s", async (trustRepository) => {
  const { read } = await gemini([TELL], { trustRepository });
  expect((await read("env")).includes("GEMINI_CLI_TRUST_WORKSPACE=true")).toBe(trustRepository);
  expect((await read("args")).includes("--skip-trust")).toBe(!trustRepository);
});
