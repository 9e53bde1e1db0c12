import type { Driver, DriverTask } from "@patchproof/driver";
import { programDriver } from "@patchproof/driver/kit";
import { z } from "zod";
import { flag, IDLE_TIMEOUT_MS, parseLine } from "../json-lines.js";
import type { ModelSettings } from "../settings.js";
import { claudeReader } from "./claude-events.js";

export const CLAUDE = {
  credentials: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"],
  connection: ["ANTHROPIC_BASE_URL"],
  homeVariables: ["CLAUDE_CONFIG_DIR"],
  homePaths: [".claude", ".claude.json"],
  version: "events",
} as const;

/** Root may not bypass permissions, so the tools are allowed by name. The web is not: the fix may be on it. */
const TOOLS = ["Bash", "Read", "Edit", "Write", "Glob", "Grep", "NotebookEdit", "Agent", "Skill"];
const mcpSchema = z.object({ mcpServers: z.record(z.string(), z.unknown()) });

export async function allowedTools(
  { workspace }: DriverTask,
  { trustRepository }: ModelSettings,
): Promise<string[]> {
  const declared = trustRepository ? (await workspace.readFile(".mcp.json"))?.toString().trim() : undefined;
  const servers = Object.keys(parseLine(mcpSchema, declared ?? "")?.mcpServers ?? {});
  return [...TOOLS, ...servers.map((name) => `mcp__${name.replace(/[^\w-]/g, "_")}`)];
}

/**
 * A project's settings can run commands and send the key to another address, so they are read only on trust.
 * Otherwise the checkout is named as a further folder, which loads its CLAUDE.md and nothing else.
 */
export function settingSources({ trustRepository }: ModelSettings): ("user" | "project")[] {
  return trustRepository ? ["user", "project"] : ["user"];
}

export function claudeEnvironment({ requestRetries }: ModelSettings): Record<string, string | undefined> {
  return {
    CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1",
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
          ...[
            "--permission-mode",
            "dontAsk",
            "--allowedTools",
            (await allowedTools(session.task, settings)).join(","),
          ],
          ...["--setting-sources", settingSources(settings).join(",")],
          ...(trustRepository ? [] : ["--add-dir", session.task.workspace.root]),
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
