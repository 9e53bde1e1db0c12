import type { Driver } from "@patchproof/driver";
import {
  type Ending,
  modelSettings,
  programDriver,
  type Session,
  statusInText,
} from "@patchproof/driver/kit";
import { z } from "zod";
import type { Dialect } from "../dialect.js";
import { runOverAcp } from "../run.js";
import { NEEDS_PRICES, parseJson, reportCalls } from "./figures.js";

export const copilotSettings = modelSettings
  .omit({ requestRetries: true })
  .extend({ effort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional() })
  .refine(...NEEDS_PRICES);

type Settings = z.infer<typeof copilotSettings>;

export function copilotDriver(settings: Settings): Driver {
  const { baseUrl } = settings;
  return programDriver(
    {
      name: "copilot",
      command: "copilot",
      installHint: "Install it with `npm install -g @github/copilot`.",
      // It also takes GH_TOKEN and GITHUB_TOKEN, but those can often push.
      credentials: [baseUrl === undefined ? "COPILOT_GITHUB_TOKEN" : "COPILOT_PROVIDER_API_KEY"],
      // GitHub's own models are reached through api.github.com, which would also serve the fix.
      provider: baseUrl === undefined ? undefined : { urls: () => [baseUrl] },
      homeVariables: ["COPILOT_HOME"],
      homePaths: [".copilot"],
      variants: { ...settings, skillsDir: ".copilot/skills" },
      reportsWork: true,
      version: "events",
      run: async (session) => runOverAcp(session, await dialectOf(session, settings)),
    },
    settings,
  );
}

async function dialectOf(
  session: Session,
  { model, baseUrl, effort, trustRepository }: Settings,
): Promise<Dialect> {
  const { workspace } = session.task;
  const servers = Object.entries(session.variants.servers).map(([name, server]): [string, object] => [
    name,
    { type: "url" in server ? "http" : "local", tools: ["*"], ...server },
  ]);
  // It starts no local server that the protocol names.
  const file = `${workspace.home}/.patchproof-mcp/copilot.json`;
  await workspace.writeFile(file, JSON.stringify({ mcpServers: Object.fromEntries(servers) }));
  let sessionError: string | undefined;
  return {
    args: [
      ...[
        "--acp",
        "--no-auto-update",
        "--disable-client-telemetry",
        "--no-ask-user",
        "--disable-builtin-mcps",
      ],
      ...["--excluded-tools=web_fetch,web_search", `--additional-mcp-config=@${file}`],
      ...(model === undefined ? [] : [`--model=${model}`]),
      ...(effort === undefined ? [] : [`--reasoning-effort=${effort}`]),
    ],
    env: {
      ...(baseUrl && { COPILOT_PROVIDER_BASE_URL: baseUrl, COPILOT_OFFLINE: "true" }),
      // Exactly this value also makes it trust the folder.
      COPILOT_ALLOW_ALL: trustRepository ? "true" : undefined,
    },
    model,
    hasServers: true,
    // It words its own notices as whole pieces of the model's message, and ends as usual after a failed request.
    takes(update) {
      const text =
        update.sessionUpdate === "agent_message_chunk" && update.content.type === "text"
          ? update.content.text
          : "";
      if (/^Error: ./.test(text)) sessionError = text;
      else if (/^Info: .*Retrying/.test(text)) session.retrying(undefined, text);
      return /^(Info|Warning|Error): ./.test(text);
    },
    readRecord: () => readRecord(session, sessionError),
  };
}

const count = z.number().default(0);
const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("session.usage_record"),
    data: z.object({
      usage: z.object({
        model: z.string().optional(),
        reasoningEffort: z.string().nullish(),
        inputTokens: count,
        cacheReadTokens: count,
        outputTokens: count,
      }),
    }),
  }),
  z.object({
    type: z.literal("session.error"),
    data: z.object({ message: z.string(), statusCode: z.number().optional() }),
  }),
]);

const RECORD = String.raw`for file in "${"$"}{COPILOT_HOME:-$HOME/.copilot}"/session-state/*/events.jsonl; do
  head -n 1 "$file" | grep -qF "$1" && grep -E '^\{"type":"session\.(usage_record|error)"' "$file"
done`;

async function readRecord(session: Session, said: string | undefined): Promise<Ending | undefined> {
  const lines = await session.ask([
    "/bin/sh",
    "-c",
    RECORD,
    "sh",
    JSON.stringify(session.task.workspace.root),
  ]);
  const events = lines.split("\n").flatMap((line) => parseJson(eventSchema, line) ?? []);
  const calls = events.flatMap(({ data }) => ("usage" in data ? [data.usage] : []));
  reportCalls(
    session,
    calls.map((call) => ({
      input: call.inputTokens,
      cached: call.cacheReadTokens,
      output: call.outputTokens,
    })),
  );
  const [first] = calls;
  session.report({ model: first?.model });
  session.variants.sawEffort(first && (first.reasoningEffort ?? null));
  const last = events.at(-1);
  if (last?.type === "session.error")
    return session.failure(last.data.statusCode ?? statusInText(last.data.message), last.data.message);
  return !last && said !== undefined ? session.failure(statusInText(said), said) : undefined;
}
