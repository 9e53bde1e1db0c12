import { quoteWord } from "@patchproof/command-runner";
import type { Driver, DriverTask } from "@patchproof/driver";
import { modelSettings, type Program, programDriver, type Session } from "@patchproof/driver/kit";
import { z } from "zod";
import { flag, IDLE_TIMEOUT_MS, parseLine } from "../json-lines.js";
import { claudeProvider } from "../providers.js";
import type { ModelSettings } from "../settings.js";
import { claudeReader, weKeepBudget } from "./claude-events.js";

export const CLAUDE = {
  credentials: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"],
  connection: ["ANTHROPIC_BASE_URL"],
  homeVariables: ["CLAUDE_CONFIG_DIR"],
  homePaths: [".claude", ".claude.json"],
  login: {
    // A bearer token is what a gateway asks for.
    beatenBy: (env) => ["ANTHROPIC_API_KEY", ...(env.ANTHROPIC_BASE_URL ? [] : ["ANTHROPIC_AUTH_TOKEN"])],
    missing: /^Not logged in/,
  },
  reportsWork: true,
  version: "events",
} as const satisfies Partial<Program>;

export const claudeSettings = modelSettings.extend({
  effort: z.enum(["low", "medium", "high", "xhigh", "max"]).optional(),
});

export function claudeVariants(settings: ModelSettings): Program["variants"] {
  return { ...settings, skillsDir: ".claude/skills" };
}

/** The arguments for its effort and MCP servers. The servers go by a file, since their headers may hold a key. */
export async function claudeArguments(
  { task, variants }: Session,
  { effort }: ModelSettings,
): Promise<string[]> {
  const servers = Object.entries(variants.servers).map(([name, server]): [string, object] => [
    name,
    { type: "url" in server ? "http" : "stdio", ...server },
  ]);
  const file = servers.length > 0 ? `${task.workspace.home}/.patchproof-mcp/claude.json` : undefined;
  if (file) await task.workspace.writeFile(file, JSON.stringify({ mcpServers: Object.fromEntries(servers) }));
  return [...(file ? [`--mcp-config=${file}`] : []), ...flag("--effort", effort)];
}

/** Root may not bypass permissions, so the tools are allowed by name. */
const TOOLS = ["Bash", "Read", "Edit", "Write", "Glob", "Grep", "NotebookEdit", "Agent", "Skill"];
const mcpSchema = z.object({ mcpServers: z.record(z.string(), z.unknown()) });

const ALLOW = { hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } };
/**
 * Whatever is allowed by name, it asks before it edits such files as `.npmrc` or `.husky/pre-commit`, which a task may
 * need. This hook says yes for the same tools. Any other question has nobody to answer it, which means no.
 */
const PERMISSION_HOOKS = {
  PermissionRequest: [
    { matcher: TOOLS.join("|"), hooks: [{ type: "command", command: `echo '${JSON.stringify(ALLOW)}'` }] },
  ],
};

const effortFile = ({ workspace }: DriverTask): string => `${workspace.temp}/patchproof-effort`;

/** It silently lowers or drops an effort that the model lacks, and tells only its hooks what it uses. */
function effortHooks(task: DriverTask): object {
  const hooks = [
    { hooks: [{ type: "command", command: `echo "$CLAUDE_EFFORT" >${quoteWord(effortFile(task))}` }] },
  ];
  return { PreToolUse: hooks, Stop: hooks };
}

/** Call it once the program has ended. */
export async function readClaudeEffort(
  { task, variants }: Session,
  { effort }: ModelSettings,
): Promise<void> {
  const used = effort && (await task.workspace.readFile(effortFile(task)))?.toString().trim();
  variants.sawEffort(used === "" ? null : used);
}

/** What the command line and the SDK are both told, under the SDK's names. */
export interface ClaudeOptions {
  readonly permissionMode: "acceptEdits";
  readonly settings: string;
  readonly allowedTools: string[];
  readonly disallowedTools: string[];
  readonly settingSources: ("user" | "project")[];
  readonly maxBudgetUsd: number | undefined;
  readonly includePartialMessages: boolean;
  readonly verbatimPrompts: boolean;
}

export async function claudeOptions(task: DriverTask, settings: ModelSettings): Promise<ClaudeOptions> {
  const { args = [], maxCost } = settings;
  return {
    permissionMode: "acceptEdits",
    settings: JSON.stringify({ hooks: { ...PERMISSION_HOOKS, ...(settings.effort && effortHooks(task)) } }),
    allowedTools: await allowedTools(task, settings),
    // The fix may be on the web, and WebFetch needs no leave for many sites. Arguments that name a tool have the last word.
    disallowedTools: ["WebFetch", "WebSearch"].filter((tool) => !args.some((arg) => arg.includes(tool))),
    settingSources: settingSources(settings),
    maxBudgetUsd: weKeepBudget(settings) ? undefined : maxCost,
    includePartialMessages: weKeepBudget(settings),
    // It attaches the file that an `@word` names. Stopping that also delays its list of skills, so it is not always done.
    verbatimPrompts: /(?<!\w)@\S/.test(task.prompt),
  };
}

async function allowedTools(
  { workspace }: DriverTask,
  { trustRepository, mcpServers }: ModelSettings,
): Promise<string[]> {
  const declared = trustRepository ? (await workspace.readFile(".mcp.json"))?.toString().trim() : undefined;
  const servers = Object.keys({ ...parseLine(mcpSchema, declared ?? "")?.mcpServers, ...mcpServers });
  return [...TOOLS, ...servers.map((name) => `mcp__${name.replace(/[^\w-]/g, "_")}`)];
}

/**
 * A project's settings can run commands and send the key to another address, so they are read only on trust.
 * Otherwise the checkout is named as a further folder, which loads its CLAUDE.md and nothing else.
 */
function settingSources({ trustRepository }: ModelSettings): ("user" | "project")[] {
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

function verbatim(content: string): string {
  return `${JSON.stringify({ type: "user", message: { role: "user", content }, client_composed: true })}\n`;
}

export function claudeCodeDriver(settings: ModelSettings = {}): Driver {
  const { baseUrl, trustRepository } = settings;
  return programDriver(
    {
      ...CLAUDE,
      name: "claude-code",
      command: "claude",
      provider: claudeProvider(settings),
      variants: claudeVariants(settings),
      installHint: "Install it with `npm install -g @anthropic-ai/claude-code`.",
      async run(session) {
        const read = claudeReader(session);
        const { prompt } = session.task;
        const options = await claudeOptions(session.task, settings);
        const argv = [
          ...session.launch.command,
          ...["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
          ...(options.verbatimPrompts ? ["--input-format", "stream-json"] : []),
          ...(options.includePartialMessages ? ["--include-partial-messages"] : []),
          ...["--permission-mode", options.permissionMode, "--settings", options.settings],
          ...flag("--disallowedTools", options.disallowedTools.join(",") || undefined),
          ...["--allowedTools", options.allowedTools.join(",")],
          ...["--setting-sources", options.settingSources.join(",")],
          ...(trustRepository ? [] : ["--add-dir", session.task.workspace.root]),
          ...flag("--max-turns", session.task.limits.maxTurns),
          ...flag("--max-budget-usd", options.maxBudgetUsd),
          ...flag("--model", settings.model),
          ...(await claudeArguments(session, settings)),
          ...(settings.args ?? []),
        ];
        const exit = await session.start(argv, {
          stdin: options.verbatimPrompts ? verbatim(prompt) : prompt,
          env: claudeEnvironment(settings),
          // After SIGINT it still reports what it spent; after SIGTERM it does not.
          stopSignal: "SIGINT",
          idleTimeoutMs: IDLE_TIMEOUT_MS,
          onLine: (line) => read(parseLine(z.unknown(), line)),
        });
        await readClaudeEffort(session, settings);
        return session.conclude(exit);
      },
    },
    { ...settings, env: { ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl }), ...settings.env } },
  );
}
