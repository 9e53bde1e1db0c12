import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { tempDir } from "@patchproof/test-kit";
import { build } from "tsup";
import { expect, test } from "vitest";
import { agentSdkDefinition, agentSdkDriver } from "../src/index.js";
import { invoke } from "./helpers.js";

const KEY = { env: { ANTHROPIC_API_KEY: "made-up-key" } };
const SDK = "node_modules/@anthropic-ai/claude-agent-sdk";

/** A project with a made-up SDK. Its `start` runs shell text as the program, with the request on its stdin. */
const projectWith = (query) =>
  tempDir({
    [`${SDK}/package.json`]: { type: "module", main: "index.js" },
    [`${SDK}/index.js`]: `import { createInterface } from "node:readline";
export async function* query({ prompt, options }) {
  let child;
  async function* start(script) {
    child = options.spawnClaudeCodeProcess({ command: "sh", args: ["-c", script], env: options.env });
    child.stdin.end(JSON.stringify({ prompt, options }));
    for await (const line of createInterface({ input: child.stdout })) yield JSON.parse(line);
  }
  ${query}
}`,
  });
const start = (script) => `yield* start(${JSON.stringify(script)});`;
const ended = (more = {}) =>
  `echo '${JSON.stringify({ type: "result", subtype: "success", result: "Done.", ...more })}'`;
const TELLS = start(`cat >request; env >env; ${ended({ total_cost_usd: 0.25 })}`);

test("the SDK beside the agent's file gets the prompt and the limits, and its program runs in the workspace", async () => {
  const project = projectWith(TELLS);
  const driver = agentSdkDefinition
    .schema((setting) => (setting === "driver" ? project : "."))
    .parse({ ...KEY, model: "big", maxCost: 2, requestRetries: 0, baseUrl: "http://gateway.test" });
  const { result, read, root } = await invoke(driver, { limits: { maxTurns: 7 } });
  expect(result).toMatchObject({ stopReason: "completed", summary: "Done.", cost: { usd: 0.25 } });
  expect(JSON.parse(await read("request"))).toMatchObject({
    prompt: "Fix it.",
    options: {
      cwd: root,
      model: "big",
      maxTurns: 7,
      maxBudgetUsd: 2,
      disallowedTools: ["WebFetch", "WebSearch"],
      persistSession: false,
      settingSources: ["user"],
      additionalDirectories: [root],
    },
  });
  expect((await read("env")).split("\n")).toEqual(
    expect.arrayContaining([
      "ANTHROPIC_API_KEY=made-up-key",
      "ANTHROPIC_BASE_URL=http://gateway.test",
      "CLAUDE_CODE_MAX_RETRIES=0",
    ]),
  );
});

test("a trusted repository's settings and MCP servers are allowed", async () => {
  const driver = agentSdkDriver({ ...KEY, trustRepository: true }, projectWith(TELLS));
  const { read } = await invoke(driver, { files: { ".mcp.json": '{"mcpServers":{"db":{}}}' } });
  const { options } = JSON.parse(await read("request"));
  expect(options).toMatchObject({
    settingSources: ["user", "project"],
    allowedTools: expect.arrayContaining(["Bash", "mcp__db"]),
  });
  expect(options).not.toHaveProperty("additionalDirectories");
});

test("a command takes the place of the SDK's program, and further arguments come last", async () => {
  const settings = { ...KEY, command: ["sh", "-c", `echo "$*" >args; ${ended()}`, "own"], args: ["--last"] };
  const { read } = await invoke(agentSdkDriver(settings, projectWith(start("theirs"))));
  expect(await read("args")).toBe("-c theirs --last\n");
});

const WORK = `echo '${JSON.stringify({ type: "assistant", message: { id: "1" } })}'`;
const THROW = 'throw new Error("Thrown.");';

test.each([
  ["throws after a result", "turn_limit", "Done.", start(ended({ subtype: "error_max_turns" })) + THROW],
  ["throws with no result", "crash", "Thrown.", start(`${WORK}; exit 1`) + THROW],
  [
    "throws when its program has said why",
    "not_installed",
    "Broken.",
    start("echo Broken. >&2; exit 1") + THROW,
  ],
  ["throws before it starts a program", "not_installed", "Thrown.", THROW],
  ["starts no program", "not_installed", "started no program", ""],
  [
    "kills its program",
    "crash",
    "ended its program",
    `for await (const event of start(${JSON.stringify(`${WORK}; exec sleep 600`)})) yield event, child.kill();`,
  ],
])("an SDK that %s ends as %s", async (_, stopReason, summary, query) => {
  const { result } = await invoke(agentSdkDriver(KEY, projectWith(query)));
  expect(result).toMatchObject({ stopReason, summary: expect.stringContaining(summary) });
});

test("without the SDK, the check and the run both say how to install it", async () => {
  // This repository has the SDK above the package, so the driver is bundled and run from elsewhere.
  const outDir = tempDir();
  await build({
    config: false,
    silent: true,
    entry: { driver: join(import.meta.dirname, "../src/index.ts") },
    outDir,
    format: "esm",
    target: "node20",
    noExternal: [/./],
    outExtension: () => ({ js: ".mjs" }),
    esbuildOptions: (options) => void (options.conditions = ["@patchproof/source"]),
  });
  const script = `import { agentSdkDriver } from "./driver.mjs";
const driver = agentSdkDriver(${JSON.stringify(KEY)});
console.log(JSON.stringify([await driver.check(), await driver.run({ workspace: {} }, {})]));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: outDir,
    env: { HOME: outDir },
    encoding: "utf8",
  });
  const hint = expect.stringContaining("npm install @anthropic-ai/claude-agent-sdk");
  expect(JSON.parse(output)).toMatchObject([
    { usable: false, hint },
    { stopReason: "not_installed", hint },
  ]);
});
