import { join } from "node:path";
import { needs, tempDir, writeFiles } from "@patchproof/test-kit";
import { expect, test } from "vitest";
import { APP_DIR, NEEDS } from "../src/programs.js";
import { runAgent } from "./helpers.js";

const SKILL = "---\nname: house-style\ndescription: SKILL-SUMMARY for this repository\n---\nSKILL-BODY\n";
const claude = {
  settings: { model: "claude-opus-4-6", effort: "low" },
  load: { call: "Skill", input: { skill: "house-style" } },
  tool: "mcp__docs__look_up",
  reads: "CLAUDE.md",
};
const PROGRAMS = {
  "claude-code": claude,
  "agent-sdk": claude,
  codex: {
    settings: { effort: "low" },
    load: { shell: "cat ~/.agents/skills/house-style/SKILL.md" },
    reads: "AGENTS.md",
  },
  gemini: { load: { call: "activate_skill", input: { name: "house-style" } }, reads: "GEMINI.md" },
  opencode: {
    settings: { effort: "high" },
    load: { call: "skill", input: { name: "house-style" } },
    reads: "AGENTS.md",
  },
  copilot: {
    settings: { effort: "low" },
    load: { call: "skill", input: { skill: "house-style" } },
    reads: "AGENTS.md",
  },
  "qwen-code": {
    load: { call: "skill", input: { skill: "house-style" } },
    tool: "mcp__docs__look_up",
    reads: "QWEN.md",
  },
};

test.for(Object.keys(PROGRAMS))(
  "%s: skills, MCP servers and files reach its model, and broken ones are told apart",
  async (name, context) => {
    needs(context, NEEDS[name] ?? "true");
    const { settings = {}, load, tool = "look_up", reads } = PROGRAMS[name];
    const dir = tempDir();
    writeFiles(dir, {
      "style/SKILL.md": SKILL,
      "misnamed/skill.txt": SKILL.replace("house-style", "misnamed"),
      "bad-header/SKILL.md": "---\nname: bad-header\nabout: [\n",
    });
    const script = [load, { call: tool, input: {} }, { say: "All done." }];
    const { result, asked } = await runAgent(name, script, {
      settings: {
        ...settings,
        skills: ["style", "misnamed", "bad-header"].map((folder) => join(dir, folder)),
        mcpServers: {
          docs: {
            command: process.execPath,
            args: [join(APP_DIR, "docs-server.mjs")],
            env: { DOCS_WORD: "it's" },
          },
          broken: { command: "./no-such-server" },
        },
        files: { [reads]: "GIVEN-RULE", "AGENT.md": "MISSPELT-RULE" },
      },
    });
    expect(result.stopReason, result.summary).toBe("completed");
    const texts = ["SKILL-SUMMARY", "SKILL-BODY", "DOCS-ANSWER it's", "GIVEN-RULE", "MISSPELT-RULE"];
    expect.soft(texts.filter((text) => asked.includes(text))).toEqual(texts.slice(0, -1));
    expect(result.variants).toEqual([
      ...(settings.effort ? [{ kind: "effort", name: settings.effort, inForce: true }] : []),
      { kind: "skill", name: "house-style", inForce: true, uses: 1 },
      { kind: "skill", name: "misnamed", inForce: false, detail: "its folder has no SKILL.md" },
      // Some programs take a skill whatever its header holds. The record has to agree with what the model got.
      expect.objectContaining({ name: "bad-header", inForce: asked.includes("bad-header") }),
      { kind: "mcp_server", name: "docs", inForce: true, uses: 1 },
      {
        kind: "mcp_server",
        name: "broken",
        inForce: false,
        detail: expect.stringMatching(/no-such-server.*not found/),
      },
      { kind: "file", name: reads, inForce: true },
      name === "opencode"
        ? {
            kind: "file",
            name: "AGENT.md",
            inForce: null,
            detail: "the program reads every file for its index",
          }
        : { kind: "file", name: "AGENT.md", inForce: false, detail: "nothing read it" },
    ]);
  },
);

test("an effort that the model lacks is not in force", async () => {
  const { result } = await runAgent("claude-code", [{ say: "All done." }], { settings: { effort: "high" } });
  expect(result.variants).toEqual([
    { kind: "effort", name: "high", inForce: false, detail: "the program used none with this model" },
  ]);
});
