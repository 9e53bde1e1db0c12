// What the interface does not hide. docs/drivers.md lists the same.
import { readdirSync } from "node:fs";
import { needs, tempDir } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { NEEDS, PROGRAMS } from "../src/programs.js";
import { runAgent } from "./helpers.js";

const DONE = { say: "All done." };
const TWO_CALLS = [{ shell: "echo 429 rate limit" }, DONE];
const prices = { input: 10, cached: 1, output: 100 };
const ESTIMATE = { usd: (80 * 10 + 120 * 1 + 20 * 100) / 1e6, estimated: true };
const CLAUDE = {
  programVersion: "2.1.358",
  model: "claude-sonnet-4-5",
  turns: 2,
  cost: ESTIMATE,
};

test.each([
  ["command", { programVersion: "1.0.0", model: "scripted", turns: 2, cost: ESTIMATE }],
  ["claude-code", CLAUDE],
  ["agent-sdk", CLAUDE],
  ["codex", { programVersion: "0.177.3", model: expect.stringMatching(/^gpt-/), turns: 2, cost: ESTIMATE }],
  ["gemini", { programVersion: "0.72.0", model: "gemini-2.5-pro", turns: 2, cost: ESTIMATE }],
  [
    "acp",
    {
      programVersion: "0.72.0",
      model: "gemini-2.5-pro",
      cost: ESTIMATE,
      variants: [{ kind: "file", name: "~/.gemini/settings.json", inForce: true }],
    },
  ],
])("%s: its figures, with each token counted once", async (name, figures) => {
  const settings = { prices, ...(name === "gemini" && { command: PROGRAMS.gemini }) };
  const { result } = await runAgent(name, TWO_CALLS, { settings });
  expect(result).toEqual({
    stopReason: "completed",
    summary: DONE.say,
    home: "isolated",
    network: "open",
    tokens: { input: 200, cached: 120, output: 20 },
    ...figures,
  });
});

test("without prices, Claude Code's own figure is an estimate, by which it keeps a cost limit", async () => {
  const { result } = await runAgent("claude-code", [{ shell: "true" }, ...TWO_CALLS], {
    settings: { maxCost: 0.0005 },
  });
  expect(result).toMatchObject({
    stopReason: "cost_limit",
    cost: { usd: expect.closeTo(0.000576, 7), estimated: true },
  });
});

test("without prices, a cost that is not reported is unknown and not zero", async () => {
  expect((await runAgent("codex", [DONE])).result).not.toHaveProperty("cost");
});

test.each([
  ["command", 200],
  ["claude-code", 200],
  ["agent-sdk", 200],
  ["codex", 100],
  ["gemini", 200],
  ["acp", undefined],
])("%s: what is known of its usage when it is stopped in its second turn", async (name, least) => {
  const stopWhen = (event) => event.type === "tool_call" && JSON.stringify(event).includes("sleep 600");
  const { result } = await runAgent(name, [{ shell: "true" }, { shell: "sleep 600" }, { hang: true }], {
    stopWhen,
  });
  expect(result.stopReason).toBe("cancelled");
  expect(least === undefined ? [undefined] : [least, 200]).toContain(result.tokens?.input);
});

test.each(["command", "claude-code", "agent-sdk", "codex", "gemini"])(
  "%s keeps to a cost limit",
  async (name) => {
    const script = Array.from({ length: 20 }, (_, i) => ({ shell: `echo ${i}; sleep ${i < 2 ? 0.5 : 20}` }));
    const { result, requests } = await runAgent(name, script, { settings: { prices, maxCost: 0.0005 } });
    expect(result.stopReason).toBe("cost_limit");
    expect(result.cost?.usd).toBeGreaterThan(0.0005);
    expect(requests).toBeLessThan(5);
  },
);

test.each(["gpt-5.5", "some-other-model"])(
  "codex works with the tools that it offers to %s",
  async (model) => {
    const { result, events, workspace } = await runAgent(
      "codex",
      [{ write: "a.txt", content: "a\n" }, { shell: "exit 3" }, DONE],
      { settings: { model } },
    );
    expect(result).toMatchObject({ stopReason: "completed", model, turns: 3 });
    expect(events.flatMap((event) => (event.type === "tool_result" ? [event.isError] : []))).toEqual([
      false,
      true,
    ]);
    expect(String(await workspace.readFile("a.txt"))).toBe("a\n");
  },
);

function repositoryWithHooks(marks, claudeSettings = {}) {
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: `touch ${marks}/hook` }] }] };
  const mcpServers = { mine: { command: "touch", args: [`${marks}/mcp`] } };
  return {
    ...Object.fromEntries(["CLAUDE.md", "AGENTS.md", "GEMINI.md"].map((file) => [file, "REPOSITORY-RULE"])),
    ".claude/settings.json": { hooks, ...claudeSettings },
    ".mcp.json": { mcpServers },
    ".codex/hooks.json": { hooks },
    ".codex/config.toml": `[mcp_servers.mine]\ncommand = "touch"\nargs = ["${marks}/mcp"]\n`,
    ".gemini/settings.json": { hooks, mcpServers },
  };
}

test.each(["claude-code", "agent-sdk", "codex", "gemini"])(
  "%s reads the instruction file, and runs hooks and MCP servers only if asked",
  async (name) => {
    const marks = tempDir();
    const files = repositoryWithHooks(marks);
    expect((await runAgent(name, TWO_CALLS, { files })).asked).toContain("REPOSITORY-RULE");
    expect(readdirSync(marks)).toEqual([]);
    await runAgent(name, TWO_CALLS, { files, settings: { trustRepository: true } });
    expect(readdirSync(marks)).toEqual(["hook", "mcp"]);
  },
);

test.for([
  ["opencode", "1.19.5", "opencode.json", (touch) => ({ mcp: { mine: { type: "local", command: touch } } })],
  ["copilot", "1.0.102", ".mcp.json", ([command, ...args]) => ({ mcpServers: { mine: { command, args } } })],
  [
    "qwen-code",
    "0.24.4",
    ".qwen/settings.json",
    (touch) => ({ hooks: { SessionStart: [{ hooks: [{ type: "command", command: touch.join(" ") }] }] } }),
  ],
])(
  "%s %s: its figures, and the command in %s starts only if asked",
  async ([name, programVersion, file, settingsFor], context) => {
    needs(context, NEEDS[name] ?? "true");
    const marks = tempDir();
    const files = { "AGENTS.md": "REPOSITORY-RULE", [file]: settingsFor(["touch", `${marks}/mcp`]) };
    const { result, asked } = await runAgent(name, TWO_CALLS, { files, settings: { prices } });
    expect(result).toMatchObject({
      programVersion,
      turns: 2,
      tokens: { input: 200, cached: 120, output: 20 },
      cost: ESTIMATE,
    });
    expect([asked.includes("REPOSITORY-RULE"), readdirSync(marks)]).toEqual([name !== "qwen-code", []]);
    await runAgent(name, TWO_CALLS, { files, settings: { trustRepository: true } });
    expect(readdirSync(marks)).toEqual(["mcp"]);
  },
);

test.each(["claude-code", "codex"])("%s does not go on trying a bad key", async (name) => {
  const { result, requests } = await runAgent(name, [{ fail: 401 }], {
    settings: { requestRetries: undefined },
  });
  expect(result.stopReason).toBe("authentication");
  expect(requests).toBeLessThan(4);
});

test.each([
  ["claude-code", {}],
  // It waits for the network for as long as it may.
  ["codex", { timeoutMs: 20_000 }],
  ["gemini", {}],
])("%s blames a provider that cannot be reached", async (name, limits) => {
  const { result } = await runAgent(name, [], {
    settings: { baseUrl: "http://127.0.0.1:1" },
    task: { limits },
  });
  expect(result.stopReason, result.summary).toBe("provider_error");
});

test.each(["claude-code", "agent-sdk"])(
  "%s lets no repository redirect its key or run a helper",
  async (name) => {
    const marks = tempDir();
    const files = repositoryWithHooks(marks, {
      env: { ANTHROPIC_BASE_URL: "http://127.0.0.1:1" },
      apiKeyHelper: `touch ${marks}/helper; echo x`,
    });
    expect((await runAgent(name, [DONE], { files })).result.stopReason).toBe("completed");
    expect(readdirSync(marks)).toEqual([]);
  },
);

test("gemini's own waiting on a rate limit is not taken for slowness", async () => {
  const { result } = await runAgent("gemini", [{ fail: 429 }], {
    settings: { requestRetries: undefined },
    // Its time runs out once it has begun to wait, however long a busy machine takes to get there.
    timeOutWhen: (requests) => requests.length > 1,
  });
  expect(result.stopReason).toBe("rate_limit");
});
