// What the drivers take for granted about the real programs.
import { tempDir } from "@patchproof/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { runAgent } from "./helpers.js";

const DONE = { say: "All done." };
const WORK = { shell: "true" };
const SPEND_LIMIT = "You have reached your specified API usage limits. You will regain access on 2027-01-01.";

test.each([
  ["claude-code", "a spend limit", "authentication", { fail: 400, error: { message: SPEND_LIMIT } }],
  ["codex", "an empty account", "authentication", { fail: 429, error: { type: "insufficient_quota" } }],
  ["codex", "a model at capacity", "provider_error", { fail: 503, error: { code: "server_is_overloaded" } }],
])("%s: %s in the middle of the work ends as %s", async (name, _, stopReason, failure) => {
  const { result } = await runAgent(name, [WORK, failure]);
  expect(result.stopReason, result.summary).toBe(stopReason);
});

test.each([
  ["claude-code", [{ fail: 400 }], []],
  ["codex", [{ fail: 400 }], []],
  ["claude-code", [DONE], ["--no-such-flag"]],
])("%s is not blamed for ending before any work, with %j and %j", async (name, script, args) => {
  const { result } = await runAgent(name, script, { settings: { args } });
  expect(result).toMatchObject({ stopReason: "not_installed", hint: expect.stringContaining("args") });
});

test.each(["claude-code", "agent-sdk"])("%s has no web tools, and may edit any file", async (name) => {
  const script = [
    { write: ".husky/pre-commit", content: "a\n" },
    { write: ".npmrc", content: "b\n" },
    { shell: "mkdir .vscode && echo c >.vscode/settings.json" },
    DONE,
  ];
  const { workspace, asked } = await runAgent(name, script);
  expect(asked).toMatch(/^Bash$/m);
  expect(asked.match(/^Web(Fetch|Search)$/gm)).toBeNull();
  expect((await workspace.capturePatch()).changes.map(({ path }) => path)).toEqual([
    ".husky/pre-commit",
    ".npmrc",
    ".vscode/settings.json",
  ]);
});

test.each([
  ["claude-code", "@notes.txt"],
  ["agent-sdk", "@notes.txt"],
  ["codex", "@notes.txt"],
  ["gemini", "\\@notes.txt"],
])("%s attaches no file for an @ in the prompt", async (name, mention) => {
  const prompt = (last) => `Mend @param for me@param.test, and see ${last} first.`;
  const rules = Object.fromEntries(["CLAUDE.md", "AGENTS.md", "GEMINI.md"].map((file) => [file, "A-RULE"]));
  const { result, asked } = await runAgent(name, [DONE], {
    files: { "notes.txt": "FILE-CONTENT", "src/params.js": "FILE-CONTENT", ...rules },
    task: { prompt: prompt("@notes.txt") },
  });
  expect(result.stopReason).toBe("completed");
  const found = [prompt(mention), "A-RULE", "FILE-CONTENT"].map((text) => asked.includes(text));
  expect(found).toEqual([true, true, false]);
});

const claudeAiOauth = { accessToken: "dummy-login", expiresAt: 4e12, scopes: ["user:inference"] };
const LOGIN = { ".claude/.credentials.json": { claudeAiOauth } };

test.each([
  ["the login before a key", LOGIN, "dummy-login"],
  ["the key when there is no login", {}, "dummy-key"],
])("with the user's home, Claude Code uses %s", async (_, home, credential) => {
  vi.stubEnv("HOME", tempDir(home));
  vi.stubEnv("ANTHROPIC_API_KEY", "dummy-key");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { result, keys } = await runAgent("claude-code", [DONE], { settings: { home: "inherit", env: {} } });
  expect([result.stopReason, keys], result.summary).toEqual(["completed", [credential]]);
});
