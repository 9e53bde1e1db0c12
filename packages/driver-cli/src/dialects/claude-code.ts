import type { Driver } from "@patchproof/driver";
import { programDriver } from "@patchproof/driver/program";
import { z } from "zod";
import { flag, IDLE_TIMEOUT_MS, parseLine } from "../json-lines.js";
import type { ModelSettings } from "../settings.js";
import { claudeReader } from "./claude-events.js";

export const CLAUDE = {
  credentials: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"],
  connection: ["ANTHROPIC_BASE_URL"],
  homeVariables: ["CLAUDE_CONFIG_DIR"],
  version: "events",
} as const;

/** Root may not bypass permissions, so the tools are allowed by name. The web is not: the fix may be on it. */
export const CLAUDE_TOOLS = [
  "Bash",
  "Read",
  "Edit",
  "Write",
  "Glob",
  "Grep",
  "NotebookEdit",
  "Agent",
  "Skill",
];

/** CLAUDE.md is read only along with the project's settings, so their hooks are turned off separately. */
export function settingSources({ home }: ModelSettings): ("user" | "project")[] {
  return home === "inherit" ? ["user", "project"] : ["project"];
}

export function claudeEnvironment({ requestRetries }: ModelSettings): Record<string, string | undefined> {
  return {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_TELEMETRY: "1",
    CLAUDE_CODE_MAX_RETRIES: requestRetries?.toString(),
  };
}

export function claudeCodeDriver(settings: ModelSettings = {}): Driver {
  const { baseUrl, trustRepository } = settings;
  return programDriver(
    {
      ...CLAUDE,
      name: "claude-code",
      command: "claude",
      installHint: "Install it with `npm install -g @anthropic-ai/claude-code`.",
      async run(session) {
        const read = claudeReader(session);
        const argv = [
          ...session.launch.command,
          ...["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
          ...["--permission-mode", "dontAsk", "--allowedTools", CLAUDE_TOOLS.join(",")],
          ...["--setting-sources", settingSources(settings).join(",")],
          ...(trustRepository ? [] : ["--settings", '{"disableAllHooks":true}', "--strict-mcp-config"]),
          ...flag("--max-turns", session.task.limits.maxTurns),
          ...flag("--max-budget-usd", settings.maxCost),
          ...flag("--model", settings.model),
          ...(settings.args ?? []),
        ];
        const exit = await session.start(argv, {
          stdin: session.task.prompt,
          env: claudeEnvironment(settings),
          // After SIGINT it still reports what it spent; after SIGTERM it does not.
          stopSignal: "SIGINT",
          idleTimeoutMs: IDLE_TIMEOUT_MS,
          onLine: (line) => read(parseLine(z.unknown(), line)),
        });
        return session.conclude(exit);
      },
    },
    { ...settings, env: { ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl }), ...settings.env } },
  );
}
