import { expect, test } from "vitest";
import { acpDefinition, acpDriver } from "../src/index.js";
import { invoke } from "./helpers.js";

/** Answers a prompt by sending each step and then `end`, and writes all that it hears to the file `heard`. */
const AGENT = `
const { steps = [], opened = {}, end = { result: { stopReason: "end_turn" } } } = JSON.parse(process.argv[1]);
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
let prompt;
function go() {
  while (steps.length > 0) {
    const step = steps.shift();
    if (step === "exit") process.exit(0);
    if (step.options)
      return send({ id: "ask", method: "session/request_permission", params: { sessionId: "s", ...step } });
    send({ method: "session/update", params: { sessionId: "s", update: step } });
  }
  send({ id: prompt, ...end });
}
console.log("Starting up.");
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  require("node:fs").appendFileSync("heard", line + "\\n");
  const { id, method } = JSON.parse(line);
  if (method === "initialize") send({ id, result: { protocolVersion: 1, agentInfo: { name: "a", version: "1.2" } } });
  else if (method === "session/new") send({ id, result: { sessionId: "s", ...opened } });
  else if (method === "session/prompt") (prompt = id), go();
  else if (id === "ask") go();
});`;

async function talk(play, settings = {}) {
  const driver = acpDriver({
    command: [process.execPath, "-e", AGENT],
    args: [JSON.stringify(play)],
    ...settings,
  });
  const run = await invoke(driver, { limits: { maxTurns: 2 } });
  const heard = (await run.read("heard")).trim().split("\n");
  return { ...run, heard: heard.map((line) => JSON.parse(line)) };
}

const says = (text) => ({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
const tool = (toolCallId, more = {}) => ({
  sessionUpdate: "tool_call",
  toolCallId,
  title: "List",
  status: "completed",
  ...more,
});
const spent = (amount, currency = "USD") => ({
  sessionUpdate: "usage_update",
  used: 1,
  size: 9,
  cost: { amount, currency },
});
const asks = (...kinds) => ({
  toolCall: { toolCallId: "c" },
  options: kinds.map((kind) => ({ kind, name: kind, optionId: kind })),
});
const stops = (stopReason, more = {}) => ({ end: { result: { stopReason, ...more } } });
const fails = (code, more = {}) => ({ end: { error: { code, message: "No.", ...more } } });

test("an agent is given the workspace and the prompt but no access to this process, and its work is logged", async () => {
  const content = [
    { type: "diff", path: "/f", newText: "" },
    { type: "content", content: { type: "text", text: "Saved." } },
  ];
  const { result, events, heard, root } = await talk({
    opened: { models: { currentModelId: "big" } },
    steps: [
      tool("1", { kind: "edit", status: "pending", rawInput: { path: "f" } }),
      { sessionUpdate: "tool_call_update", toolCallId: "1", status: "completed", content },
      tool("2", { status: "failed", rawOutput: { code: 1 } }),
      says("Do"),
      says("ne."),
      spent(0.5),
      spent(70, "JPY"),
    ],
  });
  expect(heard).toMatchObject([
    { method: "initialize" },
    { params: { cwd: root, mcpServers: [] } },
    { params: { sessionId: "s", prompt: [{ type: "text", text: "Fix it." }] } },
  ]);
  expect(heard[0].params.clientCapabilities).toEqual({});
  expect(result).toMatchObject({
    stopReason: "completed",
    summary: "Done.",
    model: "big",
    programVersion: "1.2",
    cost: { usd: 0.5, estimated: false },
  });
  expect(events).toMatchObject([
    { type: "tool_call", callId: "1", tool: "edit", input: { path: "f" } },
    { type: "tool_result", output: "Changed /f\nSaved.", isError: false },
    { type: "tool_call", callId: "2", tool: "other", input: { title: "List" } },
    { type: "tool_result", output: '{"code":1}', isError: true },
    { type: "message", text: "Done." },
  ]);
});

test.each([
  [["reject_once", "allow_always", "allow_once"], { outcome: "selected", optionId: "allow_once" }],
  [["reject_once", "allow_always"], { outcome: "selected", optionId: "allow_always" }],
  [["reject_once"], { outcome: "cancelled" }],
])("a request for permission with %j is answered with %j", async (kinds, outcome) => {
  expect((await talk({ steps: [asks(...kinds)] })).heard.at(-1).result).toEqual({ outcome });
});

test.each([
  ["its own turn limit", "turn_limit", stops("max_turn_requests")],
  ["a refusal", "crash", stops("refusal")],
  ["the protocol's error for no login", "authentication", fails(-32000)],
  ["an HTTP status as the error's code", "rate_limit", fails(429)],
  ["an HTTP status in the error's data", "provider_error", fails(-32603, { data: { status: 503 } })],
  [
    "a spend limit",
    "authentication",
    { steps: [tool("1")], ...fails(400, { message: "Over the spending cap." }) },
  ],
  ["any other error", "crash", { steps: [says("Hm.")], ...fails(-32603) }],
  ["that error before any work", "provider_error", fails(-32603)],
  ["an exit with no answer", "crash", { steps: [tool("1"), "exit"] }],
  ["that exit before any work", "not_installed", { steps: ["exit"] }],
  [
    "a third round of tools, of two allowed",
    "turn_limit",
    { steps: [tool("1"), tool("2"), tool("3"), asks("allow_once")] },
  ],
  ["more work once the budget is spent", "cost_limit", { steps: [spent(2), asks("allow_once")] }],
])("%s ends as %s", async (_, stopReason, play) => {
  expect((await talk(play, { maxCost: 1 })).result.stopReason).toBe(stopReason);
});

test.each([
  ["includes the cached tokens", { totalTokens: 110, inputTokens: 100, outputTokens: 10 }],
  ["leaves out the cached tokens", { totalTokens: 110, inputTokens: 40, outputTokens: 10 }],
  ["counts thinking apart", { totalTokens: 110, inputTokens: 100, outputTokens: 6, thoughtTokens: 4 }],
  ["counts thinking as output", { totalTokens: 110, inputTokens: 100, outputTokens: 10, thoughtTokens: 4 }],
])("usage that %s comes to the same figures", async (_, usage) => {
  const { result } = await talk(stops("end_turn", { usage: { ...usage, cachedReadTokens: 60 } }));
  expect(result.tokens).toEqual({ input: 100, cached: 60, output: 10 });
});

test("a program that is not there is not installed", async () => {
  expect((await invoke(acpDriver({ command: "no-such-agent" }))).result.stopReason).toBe("not_installed");
});

test.each([
  [{ command: "agent --acp" }, true],
  [{}, false],
  [{ command: "agent", model: "big" }, false],
])("the settings %j are valid: %s", (settings, valid) => {
  expect(acpDefinition.schema(() => ".").safeParse(settings).success).toBe(valid);
});
